#include "engine/io/text_decoder.h"

#include <array>
#include <span>

#include "core/utf8.h"
#include "engine/base/byte_scan.h"
#include "engine/base/errors.h"
#include "engine/base/unicode.h"

namespace gridwalk {
namespace {

// Through code points, since from UTF-8 to UTF-8 iconv lets some invalid sequences pass.
iconv_t open_iconv(const std::string& encoding) {
  const bool is_name = !encoding.empty() && encoding.find('/') == std::string::npos;
  iconv_t opened = is_name ? iconv_open("UTF-32LE", encoding.c_str()) : nullptr;
  if (is_name && reinterpret_cast<std::intptr_t>(opened) != -1) return opened;
  throw UsageError("encoding", excerpt(encoding) + " is unknown; iconv --list has the names");
}

// CR CR LF is what a CRLF becomes when Windows translates it a second time.
bool is_lone_return(std::string_view rest) {
  return !rest.starts_with("\r\n") && !rest.starts_with("\r\r\n");
}

// Makes each lone CR an LF, and returns how many at the end the next bytes must decide.
std::size_t end_lines_with_lf(char* at, char* end, bool at_end) {
  for (; (at = static_cast<char*>(std::memchr(at, '\r', end - at))) != nullptr; ++at) {
    const std::string_view rest(at, end);
    if (!at_end && (rest == "\r" || rest == "\r\r")) return rest.size();
    if (is_lone_return(rest)) *at = '\n';
  }
  return 0;
}

}  // namespace

bool needs_no_decoding(std::string_view lines) {
  const std::string_view rest(find_byte_to_decode(lines.begin(), lines.end()), lines.end());
  for (std::size_t at = 0; (at = rest.find('\r', at)) != std::string_view::npos; ++at) {
    if (is_lone_return(rest.substr(at))) return false;
  }
  return is_valid_utf8(rest) && rest.find("\ufeff") == std::string_view::npos &&
         rest.find(kInvalidBytes) == std::string_view::npos;
}

TextDecoder::TextDecoder(const std::string& encoding)
    : iconv_(open_iconv(encoding), iconv_close), is_utf8_(equals_in_any_case(encoding, "utf-8")) {
  if (equals_in_any_case(encoding.substr(0, 6), "utf-16")) unit_bytes_ = 2;
  if (equals_in_any_case(encoding.substr(0, 6), "utf-32")) unit_bytes_ = 4;
}

void TextDecoder::decode(Buffer& text, std::size_t from, bool at_end) {
  const std::uint64_t origin = offset_ - from;
  const char* const end = text.data() + text.size();
  const bool starts_clean = is_utf8_ && held_.empty() && held_returns_ == 0;
  const char* const clean_end =
      starts_clean ? find_byte_to_decode(text.data() + from, end) : text.data() + from;
  held_.append(clean_end, end);
  text.end_at(clean_end);
  const std::size_t clean = text.size();
  text.append(std::string_view("\r\r", held_returns_));
  convert(text, origin, at_end);
  held_returns_ = end_lines_with_lf(text.data() + clean, text.data() + text.size(), at_end);
  text.truncate(text.size() - held_returns_);
  offset_ = origin + text.size();
}

// Moves the whole characters of `held_` to `text`, which starts at offset `origin`.
void TextDecoder::convert(Buffer& text, std::uint64_t origin, bool at_end) {
  // Valid UTF-8 needs only copying, unless it may have a byte order mark or kInvalidBytes.
  std::string_view ready(held_.data(), is_utf8_ ? held_.rfind('\n') + 1 : 0);
  ready = ready.substr(0, ready.find('\xef'));
  if (!is_valid_utf8(ready)) ready = {};
  text.append(ready);

  const auto append = [&](char32_t point) {
    constexpr char32_t kByteOrderMark = 0xfeff;  // of a file that was joined to another
    std::string bytes;
    if (point != kByteOrderMark) append_code_point(bytes, point);
    met_invalid_bytes_ = met_invalid_bytes_ || bytes == kInvalidBytes;
    if (bytes.empty() || bytes == kInvalidBytes)
      first_rewrite_ = std::min(first_rewrite_, origin + text.size());
    text.append(bytes);
  };
  char* in = held_.data() + ready.size();
  std::size_t left = held_.size() - ready.size();
  for (bool is_done = false; !is_done;) {
    std::array<char32_t, 256> points{};
    char* out = reinterpret_cast<char*>(points.data());
    std::size_t room = sizeof points;
    is_done = left == 0;
    const bool flushes = is_done && at_end;  // some encodings hold a letter back for its accent
    const bool failed =
        iconv(iconv_.get(), flushes ? nullptr : &in, &left, &out, &room) == SIZE_MAX;
    const int cause = failed ? errno : 0;
    std::ranges::for_each(std::span(points).first(points.size() - room / 4), append);
    if (cause == EINVAL && !at_end) break;
    if (cause == 0 || cause == E2BIG) continue;
    append(U'\uffff');
    in += std::min(unit_bytes_, left);
    left -= std::min(unit_bytes_, left);
  }
  held_.erase(0, held_.size() - left);
}

}  // namespace gridwalk
