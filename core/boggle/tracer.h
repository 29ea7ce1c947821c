// Looks for one word at a time, depth first and with no trie. It finds the paths that are too long
// for a walk, and takes over where walks multiply. One Tracer a thread.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/boggle/game/board.h"
#include "core/boggle/game/lexicon.h"
#include "core/boggle/game/step_limit.h"
#include "core/limits.h"

namespace gridwalk::boggle {

class Tracer {
 public:
  explicit Tracer(const Lexicon& lexicon) : lexicon_(lexicon) {}

  // Both must outlive the calls that follow. Once the budget is spent, results mean nothing.
  void prepare(const Board& board, StepLimit& budget);

  // False if the word needs more of some letters than the board has.
  bool may_fit(std::string_view word);

  // Finds the first path, in (row, column) order, that starts in the range.
  bool find_first(std::string_view word, CellRange starts);

  // Finds the first of the paths that the board's bonuses make worth most.
  bool find_best(std::string_view word, CellRange starts);

  std::span<const Cell> path() const { return best_path_; }

  // A cell's place in Board::tiles.
  std::size_t place(Cell cell) const {
    return static_cast<std::size_t>(cell.row) * board_->size.cols + cell.col;
  }

  // Of the letters on the best path, with its bonuses. At most kMaxScore + 1.
  std::uint64_t value() const { return best_value_; }

 private:
  bool search(std::string_view word, CellRange starts);
  bool enter(Cell cell, std::size_t spelled);
  bool go_on(Cell cell, std::size_t spelled);
  bool keep_path();
  void mark_ways_to_the_end();
  template <typename Visit>
  bool any_neighbour(Cell cell, Visit visit) const;
  bool spells(Tile tile, std::size_t from, std::size_t length) const;
  std::size_t longest_spelling(Tile tile) const;

  const Lexicon& lexicon_;
  const Board* board_ = nullptr;
  StepLimit* budget_ = nullptr;
  std::array<std::int64_t, kNoLetter> supply_{};
  std::int64_t wildcards_ = 0;

  std::string_view word_;
  bool want_best_ = false;
  std::uint64_t patience_ = 0;      // steps until dynamic programming would have been cheaper
  std::vector<bool> leads_to_end_;  // by (letters spelled, cell); empty until patience runs out
  std::vector<bool> visited_;
  std::vector<Cell> path_;
  std::vector<std::size_t> spelled_;  // after each cell of path_
  std::vector<Cell> best_path_;
  std::uint64_t best_value_ = 0;
};

}  // namespace gridwalk::boggle
