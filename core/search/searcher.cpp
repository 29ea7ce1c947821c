#include "core/search/searcher.h"

#include <algorithm>

namespace gridwalk::search {
namespace {

constexpr std::uint64_t kLeastSetUpSteps = 1000;

}  // namespace

Searcher::Searcher(SearcherOptions options)
    : options_(options),
      small_(options.neighbours),
      large_(options.neighbours),
      windows_(options.neighbours) {}

void Searcher::prepare(GridView board) {
  board_ = board;
  if (board.size.cells() == 0) return;
  SmallBoard::fits(board) ? small_.prepare(board) : large_.prepare(board);
}

Verdict Searcher::find(std::string_view word) {
  path_.clear();
  if (word.empty()) return Verdict::kFound;
  if (word.size() > board_.size.cells()) return Verdict::kAbsent;
  Budget budget(options_.budget);
  if (!options_.force_dear_tests) {
    const Verdict verdict = budget.lend(cheap_steps(word.size()),
                                        [&](Budget& share) { return find_cheaply(word, share); });
    if (verdict != Verdict::kUndecided || budget.spent()) return verdict;
  }
  const std::span<const Rectangle> parts = windows_.cover(board_, word);
  const auto fits = [&](const Rectangle& part) { return fits_one_window(part.size, word.size()); };
  return std::ranges::all_of(parts, fits) ? find_in_windows(parts, word, budget)
                                          : find_cheaply(word, budget);
}

// The cheap search runs until it has cost about as much as bringing in the expensive tests would.
std::uint64_t Searcher::cheap_steps(std::size_t word_length) const {
  const std::uint64_t set_up = kLeastSetUpSteps + board_.size.cells() * (word_length + 32) / 4;
  return std::min(set_up, std::max(kLeastSetUpSteps, options_.budget / 4));
}

Verdict Searcher::find_cheaply(std::string_view word, Budget& budget) {
  return SmallBoard::fits(board_) ? small_.find(word, budget, path_)
                                  : large_.find(word, budget, path_);
}

Verdict Searcher::find_in_windows(std::span<const Rectangle> parts, std::string_view word,
                                  Budget& budget) {
  Verdict overall = Verdict::kAbsent;
  for (const Rectangle& part : parts) {
    if (budget.spent()) return Verdict::kUndecided;
    window_.assign(board_, part, options_.neighbours);
    // One hard window must not starve the others, where the word may be easy to find.
    const std::uint64_t held_back = &part == &parts.back() ? 0 : budget.left() / 2;
    const Verdict verdict = budget.lend(budget.left() - held_back, [&](Budget& share) {
      return window_search_.find(window_, word, share, path_);
    });
    if (verdict == Verdict::kFound) return verdict;
    if (verdict == Verdict::kUndecided) overall = verdict;
  }
  return overall;
}

}  // namespace gridwalk::search
