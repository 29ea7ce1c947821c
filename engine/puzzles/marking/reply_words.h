// Steps through the words and tags of a model's text, which is valid UTF-8. Pure functions.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <vector>

namespace gridwalk {

// Blanks, emphasis, quotes and brackets, which change nothing that an answer says.
inline constexpr std::string_view kOrnaments = " \t\r\n*_`\"'$#.\\()[]{}";

std::string_view after_any(std::string_view text, std::string_view bytes);
std::string_view without_ornaments(std::string_view text);

// Removes `start`, which is in lower case, from the text in any case, with the `ignored` bytes
// before it.
bool take_start(std::string_view& text, std::string_view start, std::string_view ignored = "");

// The same for a tag, such as "answer" or "/answer".
bool take_tag(std::string_view& text, std::string_view name);

// Whether the text after a tag shows that it is only being talked about, as in "<answer> tags".
bool follows_a_mention(std::string_view after);

// The runs of letters.
std::vector<std::string_view> words_in(std::string_view text);

// In any case.
bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words);

bool has_any_word(std::string_view text, std::initializer_list<std::string_view> words);

// Whether it has a cross, a line through a letter, or a sign for "not".
bool has_sign_of_denial(std::string_view text);

}  // namespace gridwalk
