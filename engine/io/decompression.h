// Filters that unpack gzip and zstd, of any number of members or frames. Each owns its source, and
// throws IoError, naming the file, once it has given all that precedes a cut or damage.
#pragma once

#include <memory>
#include <string>

#include "engine/io/byte_source.h"

namespace gridwalk {

// By a compression's name, which may be that of none.
std::unique_ptr<ByteSource> unpack_as(std::string_view compression,
                                      std::unique_ptr<ByteSource> packed, std::string name);

}  // namespace gridwalk
