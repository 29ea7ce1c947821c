// Surrounded Regions as a textbook has it, for the benchmarks to be measured against. One object a
// thread.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "core/grid.h"

namespace gridwalk::regions {

// Marks what the border reaches with a stack, inside a frame that spares the bounds checks.
class TextbookFill {
 public:
  void solve(GridView board, char* out) {
    const auto stride = static_cast<std::ptrdiff_t>(board.stride());
    const auto length = static_cast<std::ptrdiff_t>(board.length());
    framed_.assign(stride, '/').append(board.text, length).append(stride, '/');
    char* const first = framed_.data() + stride;
    for (std::ptrdiff_t col = 0; col < board.size.cols; ++col) {
      keep(first + col);
      keep(first + length - 1 - col);
    }
    for (std::ptrdiff_t row = 0; row < length; row += stride) {
      keep(first + row);
      keep(first + row + board.size.cols - 1);
    }
    while (!stack_.empty()) {
      char* const cell = stack_.back();
      stack_.pop_back();
      for (char* const neighbour : {cell - stride, cell - 1, cell + 1, cell + stride}) {
        keep(neighbour);
      }
    }
    std::transform(first, first + length, out, [](char cell) -> char {
      return cell == kKept ? 'O' : cell == 'O' ? 'X' : cell;
    });
  }

 private:
  static constexpr char kKept = 'Y';

  void keep(char* cell) {
    if (*cell != 'O') return;
    *cell = kKept;
    stack_.push_back(cell);
  }

  std::string framed_;
  std::vector<char*> stack_;
};

}  // namespace gridwalk::regions
