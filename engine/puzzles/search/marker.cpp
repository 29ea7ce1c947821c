// Marks a reply to a Word Search prompt: right or wrong.
#include "engine/base/unicode.h"
#include "engine/puzzles/search/puzzle.h"

namespace gridwalk::search {

Mark Puzzle::mark(PromptRecord& prompt) {
  const std::optional<bool> found = prompt.metadata().boolean(Field::kFound);
  if (!found) return Mark::lacking(Field::kFound);
  const GivenAnswer given = prompt.answer(1);
  if (!given.why_none.empty()) return Mark::no_answer(given.why_none);
  const std::vector<std::string_view> words = words_in(given.text).words;
  const auto says = [&](std::string_view word) {
    return words.size() == 1 && equals_in_any_case(words[0], word);
  };
  const bool says_true = says("true") || says("yes");
  if (!says_true && !says("false") && !says("no")) return Mark::unreadable(given, "true or false");
  const std::string answer = says_true ? "true" : "false";
  if (says_true == *found) return Mark::right(answer);
  return {0, answer, *found ? "the word is in the grid" : "the word is not in the grid"};
}

}  // namespace gridwalk::search
