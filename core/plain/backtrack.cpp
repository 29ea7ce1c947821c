// The plain solver of Word Search.
#include <array>
#include <vector>

#include "core/plain/solvers.h"
#include "core/plain/steps.h"
#include "core/stop_token.h"

namespace gridwalk::plain {
namespace {

using search::Verdict;

bool has_the_letters(GridView board, std::string_view word) {
  std::array<std::int64_t, 256> supply{};
  for (int row = 0; row < board.size.rows; ++row) {
    for (int col = 0; col < board.size.cols; ++col) {
      ++supply[static_cast<unsigned char>(board.at({row, col}))];
    }
  }
  for (const unsigned char letter : word) {
    if (--supply[letter] < 0) return false;
  }
  return true;
}

// Keeps its own stack, since a word may be far longer than a thread's stack is deep.
class Backtracker {
 public:
  Backtracker(GridView board, std::string_view word, Neighbours neighbours, std::uint64_t budget)
      : board_(board),
        word_(word),
        steps_(steps(neighbours)),
        budget_(budget),
        used_(board.size.cells()) {}

  Verdict from(Cell start) {
    try_cell(start);
    while (!path_.empty() && path_.size() < word_.size()) {
      Visit& last = path_.back();
      if (last.steps_tried == steps_.size()) {
        used_[place_of(last.cell, board_.size)] = false;
        path_.pop_back();
      } else if (budget_-- == 0) {
        return Verdict::kUndecided;
      } else {
        check_for_stop_sometimes(budget_);
        try_cell(moved(last.cell, steps_[last.steps_tried++]));
      }
    }
    return path_.empty() ? Verdict::kAbsent : Verdict::kFound;
  }

 private:
  struct Visit {
    Cell cell;
    std::size_t steps_tried = 0;
  };

  void try_cell(Cell cell) {
    if (!is_inside(cell, board_.size) || board_.at(cell) != word_[path_.size()]) return;
    if (used_[place_of(cell, board_.size)]) return;
    used_[place_of(cell, board_.size)] = true;
    path_.push_back({cell});
  }

  GridView board_;
  std::string_view word_;
  std::span<const Cell> steps_;
  std::uint64_t budget_;
  std::vector<bool> used_;
  std::vector<Visit> path_;
};

}  // namespace

Verdict find_word(GridView board, std::string_view word, Neighbours neighbours,
                  std::uint64_t budget) {
  if (word.empty()) return Verdict::kFound;
  if (!has_the_letters(board, word)) return Verdict::kAbsent;
  Backtracker backtracker(board, word, neighbours, budget);
  for (int row = 0; row < board.size.rows; ++row) {
    check_for_stop();
    for (int col = 0; col < board.size.cols; ++col) {
      const Verdict verdict = backtracker.from({row, col});
      if (verdict != Verdict::kAbsent) return verdict;
    }
  }
  return Verdict::kAbsent;
}

}  // namespace gridwalk::plain
