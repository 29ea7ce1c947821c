#include "engine/puzzles/boggle/themed_solver.h"

#include <algorithm>

namespace gridwalk::boggle {
namespace {

std::vector<std::string> words_found(const Answer& answer, const Game& game) {
  std::vector<std::string> words;
  for (const WordId word : answer.words) words.emplace_back(game.lexicon().spelling(word));
  return words;
}

}  // namespace

ThemedSolver::ThemedSolver(const Game& game, Detail detail, Kernel kernel, bool keeps_text,
                           Extra extra, BoardFilter filter)
    : detail_(detail),
      kernel_(kernel),
      keeps_text_(keeps_text),
      extra_(extra),
      filter_(std::move(filter)),
      first_(game, Detail::kWords, kernel, false, {extra.game}) {}

Outcome ThemedSolver::solve(const Record& record) {
  const Outcome outcome = first_.solve(record);
  if (!outcome.error.empty()) return outcome;

  std::vector<std::string> words = words_found(first_.answer(), first_.game());
  std::vector<std::string> extra_words;
  if (extra_.game != nullptr) extra_words = words_found(first_.extra_answer(), *extra_.game);
  theme_words_.clear();
  spellings_.clear();
  for (const std::optional<std::string_view> word : record.words) {
    if (without_joiners(*word) != *word) {
      spellings_.emplace_back(*word);
    } else if (std::erase(extra_words, words.emplace_back(*word)) == 0) {
      theme_words_.emplace_back(*word);
    }
  }
  std::ranges::sort(theme_words_);

  second_.reset();
  game_.emplace(first_.game().with_only(words));
  Extra extra = extra_;
  if (extra.game != nullptr) extra.game = &extra_game_.emplace(extra.game->with_only(extra_words));
  second_.emplace(*game_, detail_, kernel_, keeps_text_, extra, filter_);
  return second_->solve(record);
}

}  // namespace gridwalk::boggle
