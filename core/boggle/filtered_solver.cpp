#include "core/boggle/filtered_solver.h"

#include <algorithm>
#include <utility>

namespace gridwalk::boggle {

std::size_t FilteredSolver::solve(std::span<Board> boards, Detail detail, std::span<Answer> answers,
                                  std::uint64_t bar, const std::function<bool()>& enough) {
  dropped_.fill(false);
  const bool by_numbers = filter_.bounds_anything() || bar > 0;
  if (!by_numbers && filter_.words.empty())
    return solver_.solve(boards, detail, answers, enough, filter_.is_hinted);

  for (std::size_t i = 0; i < boards.size() && !filter_.words.empty(); ++i) {
    dropped_[i] = !has_words(boards[i], answers[i]);
  }
  const Detail first = by_numbers && detail >= Detail::kWords ? Detail::kScore : detail;
  const bool is_last = first == detail && !(by_numbers && filter_.is_hinted);
  boards = boards.first(solve_kept(boards, first, is_last && filter_.is_hinted, answers, enough));
  for (std::size_t i = 0; i < boards.size(); ++i) {
    const Answer& answer = answers[i];
    const bool may_yet_fail = answer.took_budget && (detail == Detail::kPaths || filter_.is_hinted);
    dropped_[i] = dropped_[i] || answer.failure != Failure::kNone ||
                  !filter_.score.contain(answer.score) || !filter_.count.contain(answer.count) ||
                  (answer.score < bar && !may_yet_fail);
  }
  return is_last ? boards.size() : solve_kept(boards, detail, filter_.is_hinted, answers, enough);
}

// Looking for a word costs a small part of scoring the board.
bool FilteredSolver::has_words(const Board& board, Answer& answer) {
  StepLimit budget = budget_for(board);
  tracer_.prepare(board, budget);
  const bool has_all = std::ranges::all_of(filter_.words, [&](WordId word) {
    const std::string_view letters = lexicon_.letters(word);
    return tracer_.may_fit(letters) && tracer_.find_first(letters, {0, board.tiles.size()});
  });
  answer.failure = budget.spent() ? Failure::kOutOfSteps : Failure::kNone;
  return has_all && !budget.spent();
}

// The solver takes boards that lie side by side, so the kept ones visit the front.
std::size_t FilteredSolver::solve_kept(std::span<Board> boards, Detail detail, bool with_hints,
                                       std::span<Answer> answers,
                                       const std::function<bool()>& enough) {
  kept_.clear();
  for (std::size_t i = 0; i < boards.size(); ++i) {
    if (!dropped_[i]) kept_.push_back(i);
  }
  const auto change_places = [&](std::size_t n) {
    if (kept_[n] == n) return;
    std::swap(boards[n], boards[kept_[n]]);
    std::swap(answers[n], answers[kept_[n]]);
  };
  const std::size_t count = kept_.size();
  if (count == 0) return boards.size();
  for (std::size_t n = 0; n < count; ++n) change_places(n);
  const std::size_t solved =
      solver_.solve(boards.first(count), detail, answers, enough, with_hints);
  for (std::size_t n = count; n-- > 0;) change_places(n);
  return solved == count ? boards.size() : kept_[solved];
}

}  // namespace gridwalk::boggle
