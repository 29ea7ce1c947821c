#include "engine/io/text_decoder.h"

#include <utf8proc.h>

#include "core/utf8.h"
#include "engine/base/byte_scan.h"

namespace gridwalk {
namespace {

constexpr char32_t kByteOrderMark = 0xfeff;

// Files called Latin-1 are mostly Windows-1252, which has letters where Latin-1 has controls.
char32_t latin1_character(unsigned char byte) {
  constexpr std::u32string_view kFrom0x80 =
      U"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
  static_assert(kFrom0x80.size() == 32);
  return byte < 0xa0 ? kFrom0x80[byte - 0x80] : byte;
}

// Whether the bytes that have not come yet could change the meaning of rest[0].
bool is_unfinished(std::string_view rest) {
  if (rest[0] == '\r') return rest == "\r" || rest == "\r\r";
  const std::size_t length = std::countl_one(static_cast<unsigned char>(rest[0]));
  return rest.size() < length && length <= 4 &&
         std::all_of(rest.begin() + 1, rest.end(), [](char c) { return (c & 0xc0) == 0x80; });
}

// CR CR LF is what a CRLF becomes when Windows translates it a second time.
bool is_lone_return(std::string_view rest) {
  return !rest.starts_with("\r\n") && !rest.starts_with("\r\r\n");
}

struct Sequence {
  char32_t point = 0;
  std::size_t length = 0;  // none if the bytes are not UTF-8
};

Sequence utf8_sequence(std::string_view rest) {
  utf8proc_int32_t point = 0;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(rest.data()),
                                       std::ssize(rest), &point);
  if (length < 0) return {};
  return {static_cast<char32_t>(point), static_cast<std::size_t>(length)};
}

}  // namespace

TextDecoder::TextDecoder(bool is_unicode, std::uint64_t offset)
    : offset_(offset), unicode_from_(is_unicode ? 0 : kNever) {}

void TextDecoder::decode(Buffer& text, std::size_t from, bool at_end) {
  const std::uint64_t origin = offset_ - from;
  const char* const end = text.data() + text.size();
  const char* const clean_end =
      held_.empty() ? find_byte_to_decode(text.data() + from, end) : text.data() + from;
  held_.append(clean_end, end);
  text.end_at(clean_end);
  held_.erase(0, decode_held(text, origin, at_end));
  offset_ = origin + text.size();
}

// Appends to `text`, which starts at offset `origin`, and returns how many held bytes it used.
std::size_t TextDecoder::decode_held(Buffer& text, std::uint64_t origin, bool at_end) {
  const char* const end = held_.data() + held_.size();
  const char* copied = held_.data();
  const char* at = copied;
  while (at < end) {
    if (*at != '\r' && (*at & 0x80) == 0) at = find_byte_to_decode(at, end);
    const std::string_view rest(at, end);
    if (rest.empty() || (rest.size() < 4 && !at_end && is_unfinished(rest))) break;
    if (*at == '\r') {
      if (is_lone_return(rest)) held_[at - held_.data()] = '\n';
      ++at;
      continue;
    }

    const std::uint64_t offset = origin + text.size() + (at - copied);
    const Sequence sequence = is_latin1_ ? Sequence{} : utf8_sequence(rest);
    if (sequence.length > 0) unicode_from_ = std::min(unicode_from_, offset + 1);
    if (sequence.length > 0 && sequence.point != kByteOrderMark) {
      at += sequence.length;
      continue;
    }

    // What is left is a stray byte, or the byte order mark of a file joined to another.
    first_rewrite_ = std::min(first_rewrite_, offset);
    is_latin1_ = unicode_from_ == kNever;
    std::string replacement;
    if (sequence.length == 0) {
      append_code_point(replacement, is_latin1_ ? latin1_character(*at) : U'\ufffd');
    }
    text.append({copied, at});
    text.append(replacement);
    copied = at += std::max<std::size_t>(sequence.length, 1);
  }
  text.append({copied, at});
  return at - held_.data();
}

}  // namespace gridwalk
