// Reads from a file's first bytes how it is compressed, and any byte order mark.
#pragma once

#include <memory>
#include <string>

#include "engine/io/byte_source.h"

namespace gridwalk {

struct TextSource {
  std::unique_ptr<ByteSource> bytes;  // unpacked, and with no byte order mark
  std::string encoding;               // that the mark named, if there was one
  std::string compression;            // or empty
};

// Throws UsageError for a well-known format that is not text.
TextSource open_text(std::unique_ptr<ByteSource> source, const std::string& name);

}  // namespace gridwalk
