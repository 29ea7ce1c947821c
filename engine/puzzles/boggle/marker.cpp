// Marks a reply to a Boggle prompt: its precision times its recall.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "engine/base/unicode.h"
#include "engine/puzzles/boggle/puzzle.h"

namespace gridwalk::boggle {
namespace {

// Sorted, each once, and in the form that they match in.
std::vector<std::string> keys_of_words(std::string_view text, const PromptRecord& prompt) {
  const std::string matching = match_key(prompt.has_option("turkish") ? with_turkish_i(text) : text,
                                         prompt.has_option("fold_accents"));
  std::vector<std::string_view> words = words_in(matching).words;
  std::ranges::sort(words);
  return {words.begin(), std::unique(words.begin(), words.end())};
}

}  // namespace

Mark Puzzle::mark(PromptRecord& prompt) {
  const std::optional<Listed<std::string>> listed = prompt.metadata().words(Field::kWords);
  if (!listed) return Mark::lacking(Field::kWords);
  std::string all;
  for (const std::optional<std::string>& word : *listed) all.append(word.value_or("")).append(" ");
  if (!is_valid_utf8(all)) return Mark::lacking(Field::kWords);
  const GivenAnswer given = prompt.answer(all.size());
  if (!given.why_none.empty()) return Mark::no_answer(given.why_none);
  if (!given.is_tagged && words_in(given.text).is_prose) return Mark::no_answer(kNotJustAnAnswer);

  const std::vector<std::string> said = keys_of_words(given.text, prompt);
  const std::vector<std::string> truth = keys_of_words(all, prompt);
  std::string answer = fmt::to_string(fmt::join(said, " "));
  if (said == truth) return Mark::right(std::move(answer));
  const auto right = static_cast<std::size_t>(std::ranges::count_if(
      said, [&](const auto& word) { return std::ranges::binary_search(truth, word); }));
  const double both = static_cast<double>(said.size()) * static_cast<double>(truth.size());
  return {right == 0 ? 0 : static_cast<double>(right * right) / both, std::move(answer),
          fmt::format("{} of {}, and {} wrong", right, counted(truth.size(), "word"),
                      said.size() - right)};
}

}  // namespace gridwalk::boggle
