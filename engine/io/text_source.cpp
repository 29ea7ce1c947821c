#include "engine/io/text_source.h"

#include <array>
#include <bit>

#include "core/utf8.h"
#include "engine/base/errors.h"
#include "engine/io/decompression.h"

namespace gridwalk {
namespace {

using namespace std::string_view_literals;

// UTF-16 in, UTF-8 out. Half of a character becomes U+FFFD, which no record may hold.
class Utf16Source final : public ByteSource {
 public:
  Utf16Source(std::unique_ptr<ByteSource> source, std::endian order)
      : source_(std::move(source)), high_byte_(order == std::endian::big ? 0 : 1) {}

  std::size_t read(char* out, std::size_t size) override {
    while (text_.empty()) {
      const std::size_t got = source_->read(out, size / 2);
      if (got == 0 && units_.empty()) return 0;
      units_.append(out, got);
      convert(/*at_end=*/got == 0);
    }
    const std::size_t count = text_.copy(out, size);
    text_.erase(0, count);
    return count;
  }

 private:
  static constexpr char32_t kDamaged = 0xfffd;

  static bool is_lead(char32_t unit) { return (unit & 0xfc00) == 0xd800; }
  static bool is_trail(char32_t unit) { return (unit & 0xfc00) == 0xdc00; }

  char32_t unit_at(std::size_t at) const {
    return static_cast<unsigned char>(units_[at + high_byte_]) << 8 |
           static_cast<unsigned char>(units_[at + 1 - high_byte_]);
  }

  void convert(bool at_end) {
    std::size_t at = 0;
    for (; at + 2 <= units_.size(); at += 2) {
      char32_t point = unit_at(at);
      if (is_lead(point) && at + 4 > units_.size()) break;
      if (is_lead(point) && is_trail(unit_at(at + 2))) {
        at += 2;
        point = 0x10000 + ((point & 0x3ff) << 10 | (unit_at(at) & 0x3ff));
      } else if (is_lead(point) || is_trail(point)) {
        point = kDamaged;
      }
      append_code_point(text_, point);
    }
    if (at_end) append_code_point(text_, kDamaged);
    units_.erase(0, at_end ? units_.size() : at);
  }

  std::unique_ptr<ByteSource> source_;
  std::size_t high_byte_;
  std::string units_;  // read, but not yet a whole character
  std::string text_;   // converted, but not yet given out
};

bool is_zstd(PeekingSource& source) {
  if (source.starts_with("\x28\xb5\x2f\xfd")) return true;
  // Parallel compressors begin with a skippable frame.
  return (source.byte_at(0).value_or(0) & 0xf0) == 0x50 && source.byte_at(1) == '\x2a' &&
         source.byte_at(2) == '\x4d' && source.byte_at(3) == '\x18';
}

void refuse_other_formats(PeekingSource& source, const std::string& name) {
  struct Format {
    std::string_view magic;
    const char* description;
  };
  constexpr std::array kFormats = {
      Format{"PK\x03\x04", "a zip archive or a spreadsheet; unpack it, or save it as CSV"},
      Format{"\xd0\xcf\x11\xe0", "an Office document; save it as text or CSV"},
      Format{"\xfd\x37zXZ", "xz data; unpack it, or use gzip or zstd"},
      Format{"BZh91AY&SY", "bzip2 data; unpack it, or use gzip or zstd"},
      Format{"\x1f\x8b", "compressed twice; unpack it once"},
      Format{"%PDF-", "a PDF document; save it as text"},
      Format{"{\\rtf", "rich text; save it as plain text"},
      Format{"\xff\xfe\0\0"sv, "UTF-32; save it as UTF-8"},
      Format{"\0\0\xfe\xff"sv, "UTF-32; save it as UTF-8"},
  };
  for (const Format& format : kFormats) {
    if (source.starts_with(format.magic)) throw UsageError(name + " is " + format.description);
  }
  if ((source.byte_at(0) == '\0') != (source.byte_at(1) == '\0')) {
    throw UsageError(name + " is binary, or UTF-16 with no byte order mark; save it as UTF-8");
  }
}

}  // namespace

TextSource open_text(std::unique_ptr<ByteSource> source, const std::string& name) {
  auto bytes = std::make_unique<PeekingSource>(std::move(source));
  std::string packing;
  if (bytes->starts_with("\x1f\x8b")) {
    bytes = std::make_unique<PeekingSource>(unpack_gzip(std::move(bytes), name));
    packing = "gzip";
  } else if (is_zstd(*bytes)) {
    bytes = std::make_unique<PeekingSource>(unpack_zstd(std::move(bytes), name));
    packing = "zstd";
  }
  refuse_other_formats(*bytes, name);

  const bool little = bytes->drop_prefix("\xff\xfe");
  if (little || bytes->drop_prefix("\xfe\xff")) {
    const std::endian order = little ? std::endian::little : std::endian::big;
    return {std::make_unique<Utf16Source>(std::move(bytes), order), true,
            packing.empty() ? "UTF-16" : packing + ", UTF-16"};
  }
  const bool is_marked = bytes->drop_prefix("\xef\xbb\xbf");
  return {std::move(bytes), is_marked, packing};
}

}  // namespace gridwalk
