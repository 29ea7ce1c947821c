// Word search on a board whose text fits one 64-bit mask. It borrows the board; one a thread.
//
// Bit i stands for byte i of the text. The bytes between rows are in no letter's mask, so a shift
// cannot carry a cell round the end of a row:
//
//     a b c /      0 1 2 .
//     d e f        4 5 6
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/grid.h"
#include "core/search/budget.h"

namespace gridwalk::search {

class SmallBoard {
 public:
  static bool fits(GridView board) { return board.length() <= kBits; }

  explicit SmallBoard(Neighbours neighbours) : diagonals_(neighbours == Neighbours::kEight) {}

  // The board fits and has a cell.
  void prepare(GridView board);

  // The word has a letter, and no more letters than the board has cells.
  Verdict find(std::string_view word, Budget& budget, std::vector<Cell>& path);

 private:
  using Mask = std::uint64_t;
  static constexpr std::size_t kBits = 64;

  void measure(Size size);
  Mask cells_with(char letter) const;
  Mask around(Mask cells) const;
  bool pass_forward(std::string_view word);
  void pass_backward(std::size_t length);
  Verdict walk(std::size_t length, Budget& budget);

  bool diagonals_;
  const char* text_ = nullptr;

  // These depend only on the size, which seldom changes from one board to the next.
  Size size_;
  int row_shift_ = 0;
  Mask all_cells_ = 0;
  std::array<Cell, kBits> cell_of_bit_{};
  std::array<Mask, kBits> neighbours_of_bit_{};

  // By position in the word. The walk stands on the lowest bit of each `untried_`.
  std::array<Mask, kBits> candidates_{};
  std::array<Mask, kBits> untried_{};
};

}  // namespace gridwalk::search
