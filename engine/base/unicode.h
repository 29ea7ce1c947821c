// Normal forms, case and character classes. Text is valid UTF-8. Pure functions.
#pragma once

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

bool equals_in_any_case(std::string_view text, std::string_view lower_case);  // of ASCII

// With its first letter a capital.
std::string capitalised(std::string_view text);

// What two spellings share when they match: NFC with each letter folded to one letter, so that a
// final sigma matches a sigma and a sharp s stays one letter.
std::string match_key(std::string_view text, bool fold_accents);

// Letters and combining marks.
bool is_letter(char32_t point);

bool is_mark(char32_t point);
bool is_capital(char32_t point);

}  // namespace gridwalk
