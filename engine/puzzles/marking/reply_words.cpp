#include "engine/puzzles/marking/reply_words.h"

#include <array>

#include "core/utf8.h"

namespace gridwalk {

std::string_view after_any(std::string_view text, std::string_view bytes) {
  return text.substr(std::min(text.find_first_not_of(bytes), text.size()));
}

std::string_view without_ornaments(std::string_view text) {
  return after_any(text.substr(0, text.find_last_not_of(kOrnaments) + 1), kOrnaments);
}

bool take_start(std::string_view& text, std::string_view start, std::string_view ignored) {
  const std::string_view rest = after_any(text, ignored);
  if (!equals_in_any_case(rest.substr(0, start.size()), start)) return false;
  text = rest.substr(start.size());
  return true;
}

bool take_tag(std::string_view& text, std::string_view name) {
  constexpr std::string_view kSpacing = " \t\r\n";
  std::string_view rest = text;
  const bool is_tag = take_start(rest, "<") &&
                      take_start(rest, "/", kSpacing) == take_start(name, "/") &&
                      take_start(rest, name, kSpacing) && take_start(rest, ">", kSpacing);
  if (is_tag) text = rest;
  return is_tag;
}

bool follows_a_mention(std::string_view after) {
  take_start(after, "`");
  return take_start(after, " tag") || take_start(after, " block") || take_start(after, " section");
}

std::vector<std::string_view> words_in(std::string_view text) {
  std::vector<std::string_view> words;
  for (const char* start = text.data(); start != nullptr;) {
    const char* const end = text.data();
    if (!text.empty() && is_letter(take_code_point(text))) continue;
    if (end != start) words.emplace_back(start, end);
    start = end == text.data() ? nullptr : text.data();
  }
  return words;
}

bool has_any_word(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words_in(text), [=](auto word) { return is_one_of(word, words); });
}

bool has_sign_of_denial(std::string_view text) {
  return std::ranges::any_of(std::array{"❌", "✗", "✘", "¬", "≠", "\u0335", "\u0336"},
                             [text](auto sign) { return text.find(sign) != text.npos; });
}

}  // namespace gridwalk
