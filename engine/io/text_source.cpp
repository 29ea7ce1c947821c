// Opens a text, and reads from its first bytes how it is compressed and any byte order mark.
#include <array>

#include "engine/base/errors.h"
#include "engine/io/byte_source.h"
#include "engine/io/compression.h"

namespace gridwalk {
namespace {

using namespace std::string_view_literals;

bool is_zstd(PeekingSource& source) {
  if (source.starts_with("\x28\xb5\x2f\xfd")) return true;
  // Parallel compressors begin with a skippable frame.
  return (source.byte_at(0).value_or(0) & 0xf0) == 0x50 && source.byte_at(1) == '\x2a' &&
         source.byte_at(2) == '\x4d' && source.byte_at(3) == '\x18';
}

void refuse_other_formats(PeekingSource& source, const std::string& name) {
  using Format = std::pair<std::string_view, const char*>;  // its first bytes, and what it is
  constexpr std::array kFormats = {
      Format{"PK\x03\x04", "a zip archive or a spreadsheet; unpack it, or save it as CSV"},
      Format{"\xd0\xcf\x11\xe0", "an Office document; save it as text or CSV"},
      Format{"\xfd\x37zXZ", "xz data; unpack it, or use gzip or zstd"},
      Format{"BZh91AY&SY", "bzip2 data; unpack it, or use gzip or zstd"},
      Format{"\x1f\x8b", "compressed twice; unpack it once"},
      Format{"%PDF-", "a PDF document; save it as text"},
      Format{"{\\rtf", "rich text; save it as plain text"},
      Format{"PAR1\x15", "a Parquet file, not text; save it as CSV or JSON Lines"},
  };
  for (const auto& [magic, description] : kFormats) {
    if (source.starts_with(magic)) throw UsageError(name + " is " + description);
  }
}

}  // namespace

TextSource open_text(const TextInput& input, const bool* may_wait) {
  const std::string name = input.bytes ? input.name : input_name(input.name);
  std::unique_ptr<ByteSource> stored;
  if (input.bytes) stored = std::make_unique<MemorySource>(*input.bytes);
  if (!input.bytes) stored = std::make_unique<FileSource>(input.name, may_wait);
  const auto* const file = dynamic_cast<const FileSource*>(stored.get());
  auto bytes = std::make_unique<PeekingSource>(std::move(stored));
  const std::string packing = bytes->starts_with("\x1f\x8b") ? "gzip"
                              : is_zstd(*bytes)              ? "zstd"
                                                             : "";
  TextSource source{name, std::move(bytes), file, input.encoding, packing};
  if (!packing.empty()) source.bytes = unpack_as(packing, std::move(source.bytes), name);
  return open_unpacked_text(std::move(source));
}

TextSource open_unpacked_text(TextSource source) {
  auto bytes = std::make_unique<PeekingSource>(std::move(source.bytes));
  refuse_other_formats(*bytes, source.name);
  for (const auto& [mark, encoding] : {std::pair{"\xef\xbb\xbf"sv, "UTF-8"},
                                       {"\xff\xfe\0\0"sv, "UTF-32LE"},
                                       {"\0\0\xfe\xff"sv, "UTF-32BE"},
                                       {"\xff\xfe"sv, "UTF-16LE"},
                                       {"\xfe\xff"sv, "UTF-16BE"}}) {
    if (!bytes->drop_prefix(mark)) continue;
    source.encoding = encoding;
    break;
  }
  source.bytes = std::move(bytes);
  return source;
}

}  // namespace gridwalk
