// Word search on a board of any size: letter counts, then a depth-first walk with its own stack
// from the word's rarer end. It borrows the board and owns a bit a cell; one a thread.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/grid.h"
#include "core/search/budget.h"

namespace gridwalk::search {

class LargeBoard {
 public:
  explicit LargeBoard(Neighbours neighbours) : directions_(static_cast<int>(neighbours)) {}

  // The board has a cell.
  void prepare(GridView board);

  // The word has a letter. Each cell that a walk starts from brings a few steps of its own, so a
  // word that fails quickly everywhere costs none of the budget, however large the board.
  Verdict find(std::string_view word, Budget& budget, std::vector<Cell>& path);

 private:
  std::uint32_t& count_of(char letter) { return counts_[static_cast<unsigned char>(letter)]; }
  std::size_t index_of(Cell cell) const { return cell.row * board_.stride() + cell.col; }

  bool has_letters_for(std::string_view word);
  Verdict walk_from_each_start(std::string_view word, Budget& budget, std::vector<Cell>& path);
  Verdict walk(Cell start, std::string_view word, Budget& budget, std::vector<Cell>& path);
  int next_move(Cell from, int first_direction, char letter) const;

  int directions_;
  GridView board_;
  std::array<std::uint32_t, 256> counts_{};
  std::vector<bool> used_;           // all false between words
  std::vector<std::uint8_t> moves_;  // the directions that the path took
  std::uint64_t free_steps_ = 0;
  std::string reversed_;
};

}  // namespace gridwalk::search
