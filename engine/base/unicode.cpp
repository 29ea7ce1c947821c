#include "engine/base/unicode.h"

#include <simdjson.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <vector>

#include "core/utf8.h"

namespace gridwalk {
namespace {

constexpr char32_t kFirstMark = 0x300;

utf8proc_category_t category_of(char32_t point) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(point));
}

char32_t lower_of(char32_t point) {
  if (point < 0x80) return point >= 'A' && point <= 'Z' ? point + ('a' - 'A') : point;
  return static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(point)));
}

// Going through the capital joins the forms of one letter, such as the two sigmas.
char32_t folded(char32_t point) {
  if (point < 0x80 || point == U'ı') return lower_of(point);
  // Each final form of Hebrew comes just before its usual one.
  if (is_hebrew_final(point)) return point + 1;
  return lower_of(static_cast<char32_t>(utf8proc_toupper(static_cast<utf8proc_int32_t>(point))));
}

// Common characters that NFC neither changes nor joins to the one before.
bool is_settled(char32_t point) {
  return point < kFirstMark || (point >= U'Ά' && point <= U'ҁ' && point != 0x387) ||
         (point >= 0x4e00 && point <= 0x9fff) || (point >= 0xac00 && point <= 0xd7a3);
}

void append_composed(std::string& out, std::string_view text) {
  constexpr auto kOptions = static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE);
  // No character decomposes into more code points than twice its bytes.
  std::vector<utf8proc_int32_t> points(2 * text.size());
  auto count = utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                  std::ssize(text), points.data(), std::ssize(points), kOptions);
  if (count >= 0) count = utf8proc_normalize_utf32(points.data(), count, kOptions);
  for (utf8proc_ssize_t i = 0; i < count; ++i) append_code_point(out, points[i]);
}

// Removes characters up to the next settled one. Sorting marks takes quadratic time, so a run of
// them longer than any language has ends the stretch too.
void pass_unsettled(std::string_view& text) {
  constexpr int kLongestRun = 64;
  for (int marks = 0; !text.empty() && marks < kLongestRun;) {
    std::string_view rest = text;
    const char32_t point = take_code_point(rest);
    if (is_settled(point)) return;
    marks = is_mark(point) ? marks + 1 : 0;
    text = rest;
  }
}

// The vowel signs of other scripts are marks too, but they spell the word.
bool is_accent(char32_t point) {
  return (point >= kFirstMark && point <= 0x36f) || (point >= 0x1ab0 && point <= 0x1aff) ||
         (point >= 0x1dc0 && point <= 0x1dff);
}

// Unicode does not decompose a letter with a stroke, or a ligature.
void append_plain_letters(std::string& out, char32_t point) {
  constexpr std::u32string_view kJoined = U"øłđħœæĳﬀﬁﬂ";
  constexpr std::array kPlain{"o", "l", "d", "h", "oe", "ae", "ij", "ff", "fi", "fl"};
  const std::size_t at = kJoined.find(point);
  at == std::u32string_view::npos ? append_code_point(out, point) : void(out += kPlain[at]);
}

void append_without_accents(std::string& out, char32_t point) {
  std::array<utf8proc_int32_t, 8> parts{};
  int unused_boundary = 0;
  const auto count = utf8proc_decompose_char(static_cast<utf8proc_int32_t>(point), parts.data(),
                                             parts.size(), UTF8PROC_DECOMPOSE, &unused_boundary);
  for (utf8proc_ssize_t i = 0; i < count; ++i) {
    if (!is_accent(parts[i])) append_plain_letters(out, parts[i]);
  }
}

bool has_code_point(std::string_view text, char32_t point) {
  while (!text.empty()) {
    if (take_code_point(text) == point) return true;
  }
  return false;
}

bool starts_with_letter(std::string_view text) {
  return !text.empty() && is_letter(take_code_point(text));
}

std::string composed(std::string text) {
  if (!is_surely_nfc(text)) text = to_nfc(text);
  return text;
}

}  // namespace

bool is_surely_nfc(std::string_view text) {
  while (!text.empty()) {
    if (!is_settled(take_code_point(text))) return false;
  }
  return true;
}

bool is_valid_utf8(std::string_view bytes) {
  return simdjson::validate_utf8(bytes.data(), bytes.size());
}

std::string to_nfc(std::string_view text) {
  std::string out;
  const char* copied = text.data();
  const char* previous = copied;  // the character that an accent would join
  while (!text.empty()) {
    const char* const here = text.data();
    if (is_settled(take_code_point(text))) {
      previous = here;
      continue;
    }
    pass_unsettled(text);
    out.append(copied, previous);
    append_composed(out, {previous, text.data()});
    copied = previous = text.data();
  }
  return out.append(copied, text.data());
}

std::string to_lower(std::string_view text) {
  std::string out;
  if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) {
    out = text;
    for (char& byte : out) byte = ascii_lower(byte);
    return out;
  }
  for (char32_t previous = 0; !text.empty();) {
    const char32_t point = take_code_point(text);
    const bool final_sigma = point == U'Σ' && is_letter(previous) && !starts_with_letter(text);
    append_code_point(out, final_sigma ? U'ς' : lower_of(point));
    previous = point;
  }
  return composed(std::move(out));
}

bool equals_in_any_case(std::string_view text, std::string_view lower_case) {
  return std::ranges::equal(text, lower_case, [](char a, char b) { return ascii_lower(a) == b; });
}

std::string_view without_blanks(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
  return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

std::size_t wide_blank_length(std::string_view text) {
  if (text.empty() || (text.front() & 0xc0) != 0xc0) return 0;
  std::string_view rest = text;
  return category_of(take_code_point(rest)) == UTF8PROC_CATEGORY_ZS ? text.size() - rest.size() : 0;
}

std::string with_plain_blanks(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const std::size_t wide = wide_blank_length(text);
    plain += wide > 0 ? ' ' : text.front();
    text.remove_prefix(std::max<std::size_t>(wide, 1));
  }
  return std::string(without_blanks(plain));
}

std::string without_joiners(std::string_view phrase) {
  const std::string plain = with_plain_blanks(phrase);
  std::string joined;
  for (phrase = plain; !phrase.empty();) {
    const char32_t point = take_code_point(phrase);
    if (point != ' ' && !is_hyphen(point) && !is_apostrophe(point))
      append_code_point(joined, point);
  }
  return joined;
}

std::string capitalised(std::string_view text) {
  std::string out;
  if (text.empty()) return out;
  const auto first = static_cast<utf8proc_int32_t>(take_code_point(text));
  append_code_point(out, static_cast<char32_t>(utf8proc_totitle(first)));
  return out.append(text);
}

std::string_view without_greek_stress(std::string_view letter) {
  constexpr std::string_view kStressed = "άέήίόύώΐΰ";
  constexpr std::string_view kPlain = "αεηιουωϊϋ";
  const std::size_t at = letter.size() == 2 ? kStressed.find(letter) : std::string_view::npos;
  return at == std::string_view::npos ? letter : kPlain.substr(at, 2);
}

std::string match_key(std::string_view text, bool fold_accents, std::string_view distinct) {
  std::string normal;
  if (!is_surely_nfc(text)) text = normal = to_nfc(text);
  std::string out;
  while (!text.empty()) {
    const char32_t point = folded(take_code_point(text));
    if (fold_accents && point >= 0x80 && !has_code_point(distinct, point)) {
      append_without_accents(out, point);
    } else {
      append_code_point(out, point);
    }
  }
  return composed(std::move(out));
}

bool has_turkish_i(std::string_view text) {
  return std::ranges::any_of(std::array{"ı", "İ", "I\u0307"}, [text](std::string_view letter) {
    return text.find(letter) != std::string_view::npos;
  });
}

std::string with_turkish_i(std::string_view text) {
  const std::string normal = to_nfc(text);
  std::string out;
  for (text = normal; !text.empty();) {
    const char32_t point = take_code_point(text);
    append_code_point(out, point == U'I' ? U'ı' : point == U'İ' ? U'i' : point);
  }
  return out;
}

bool is_letter(char32_t point) {
  if (point < 0x80) return lower_of(point) >= 'a' && lower_of(point) <= 'z';
  const utf8proc_category_t category = category_of(point);
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ME;
}

// Unicode counts the Ukrainian one, U+02BC, as a letter.
bool is_apostrophe(char32_t point) {
  return point == '\'' || point == U'‘' || point == U'’' || point == U'ʼ';
}

bool is_hyphen(char32_t point) {
  return point == '-' || point == U'\u00ad' || (point >= U'‐' && point <= U'—');
}

bool is_mark(char32_t point) {
  if (point < kFirstMark) return false;
  const utf8proc_category_t category = category_of(point);
  return category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
}

bool is_hebrew_final(char32_t point) {
  return point == 0x5da || point == 0x5dd || point == 0x5df || point == 0x5e3 || point == 0x5e5;
}

bool is_capital(char32_t point) { return lower_of(point) != point; }

}  // namespace gridwalk
