// Tells from a file's first bytes how it is packed and encoded, and stacks the filters for it.
#pragma once

#include <memory>
#include <string>

#include "engine/io/byte_source.h"

namespace gridwalk {

struct TextSource {
  std::unique_ptr<ByteSource> bytes;  // UTF-8 or Latin-1, with no byte order mark
  bool is_unicode = false;            // a byte order mark rules out Latin-1
  std::string description;            // for the log: "gzip, UTF-16", or empty
};

// Throws UsageError for a file that is plainly not text.
TextSource open_text(std::unique_ptr<ByteSource> source, const std::string& name);

}  // namespace gridwalk
