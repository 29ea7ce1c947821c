// Normal forms, case and character classes. Text is valid UTF-8. Pure functions.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace gridwalk {

// The one function here that takes any bytes.
bool is_valid_utf8(std::string_view bytes);

std::string to_nfc(std::string_view text);

// A quick test that spares most text the copy; false means only that to_nfc must decide.
bool is_surely_nfc(std::string_view text);

// Lower case, in NFC.
std::string to_lower(std::string_view text);

// Any byte but A to Z stays as it is.
constexpr char ascii_lower(char byte) {
  return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
}

bool equals_in_any_case(std::string_view text, std::string_view lower_case);  // of ASCII
inline bool is_one_of(std::string_view text, std::initializer_list<std::string_view> lower_case) {
  return std::ranges::any_of(lower_case, [=](auto one) { return equals_in_any_case(text, one); });
}

// Less the spaces, tabs and line ends at either end.
std::string_view without_blanks(std::string_view text);

// The bytes of the no-break, ideographic or other wide blank that `text` starts with; or zero.
std::size_t wide_blank_length(std::string_view text);

// With a space for each wide blank, and no blanks at either end.
std::string with_plain_blanks(std::string_view text);

// What a board spells of a phrase: all but its blanks, hyphens and apostrophes.
std::string without_joiners(std::string_view phrase);

// With its first letter a capital.
std::string capitalised(std::string_view text);

// A lower-case letter as it looks among capitals, where Greek has no stress marks.
std::string_view without_greek_stress(std::string_view letter);

// What two spellings share when they match: NFC with each letter folded to one letter, so that a
// final form, Greek or Hebrew, matches the usual one and a sharp s stays one letter.
// Folding accents also splits ligatures, such as œ. It leaves the letters of `distinct` alone.
std::string match_key(std::string_view text, bool fold_accents, std::string_view distinct = {});

// Turkish pairs I with ı, and İ with i. Only those two letters show that a text is Turkish.
bool has_turkish_i(std::string_view text);
// Such letters are in most Turkish words, and in a few borrowed ones elsewhere.
inline bool reads_as_turkish(std::size_t words_with_turkish_i, std::size_t words) {
  return words_with_turkish_i > 0 && 20 * words_with_turkish_i >= words;
}
// With I and İ made small as Turkish does, which leaves the rest to to_lower or match_key.
std::string with_turkish_i(std::string_view text);

// Letters and combining marks.
bool is_letter(char32_t point);

bool is_apostrophe(char32_t point);
bool is_hyphen(char32_t point);
bool is_mark(char32_t point);
bool is_hebrew_final(char32_t point);
bool is_capital(char32_t point);

}  // namespace gridwalk
