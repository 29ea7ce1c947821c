// Marks a reply to a Boggle prompt: its precision times its recall.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/utf8.h"
#include "engine/base/unicode.h"
#include "engine/puzzles/boggle/puzzle.h"

namespace gridwalk::boggle {
namespace {

struct SaidWords {
  std::vector<std::string> different;  // sorted, and in the form that they match in
  bool is_prose = false;               // a sentence ends, and more follows
};

// All that is no letter parts words, so any style of list will do.
SaidWords words_in(std::string_view text, const PromptRecord& prompt) {
  const std::string keys = match_key(prompt.has_option("turkish") ? with_turkish_i(text) : text,
                                     prompt.has_option("fold_accents"));
  SaidWords said{{""}};
  bool sentence_ended = false;
  for (std::string_view rest = keys; !rest.empty();) {
    const char32_t point = take_code_point(rest);
    if (is_letter(point)) {
      append_code_point(said.different.back(), point);
      said.is_prose = sentence_ended;
    } else if (!said.different.back().empty()) {
      said.different.emplace_back();
      sentence_ended |= std::u32string_view(U".?!:").find(point) != std::u32string_view::npos;
    }
  }
  std::erase(said.different, "");
  std::ranges::sort(said.different);
  said.different.erase(std::unique(said.different.begin(), said.different.end()),
                       said.different.end());
  return said;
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
  const SaidWords said = words_in(given.text, prompt);
  if (said.is_prose && !given.is_tagged) return Mark::no_answer(kNotJustAnAnswer);

  const std::vector<std::string> truth = words_in(all, prompt).different;
  std::string answer = fmt::to_string(fmt::join(said.different, " "));
  if (said.different == truth) return Mark::right(std::move(answer));
  const auto right = static_cast<std::size_t>(std::ranges::count_if(
      said.different, [&](const auto& word) { return std::ranges::binary_search(truth, word); }));
  const double both =
      static_cast<double>(said.different.size()) * static_cast<double>(truth.size());
  return {right == 0 ? 0 : static_cast<double>(right * right) / both, std::move(answer),
          fmt::format("{} of {}, and {} wrong", right, counted(truth.size(), "word"),
                      said.different.size() - right)};
}

}  // namespace gridwalk::boggle
