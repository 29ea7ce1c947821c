// Opens a text, and reads from its first bytes how it is compressed and any byte order mark.
#pragma once

#include <memory>
#include <string>

#include "engine/io/byte_source.h"

namespace gridwalk {

// It borrows bytes that are in memory.
struct TextInput {
  std::string name;  // a path, unless there are `bytes`; "-" is standard input
  std::optional<std::string_view> bytes{};
  std::string encoding = "UTF-8";       // unless a byte order mark names another
  std::string option{};                 // that gave it
  std::shared_ptr<const void> owner{};  // of what it borrows, unless the caller keeps that
};

struct TextSource {
  std::string name;                   // for messages
  std::unique_ptr<ByteSource> bytes;  // unpacked, and with no byte order mark
  const FileSource* file;             // that `bytes` owns, or null
  std::string encoding;
  std::string compression;  // or empty
};

// `may_wait` is as for a FileSource. Throws UsageError for a well-known format that is not text.
TextSource open_text(const TextInput& input, const bool* may_wait = nullptr);

}  // namespace gridwalk
