// Word Search as a textbook has it, for the benchmarks to be measured against. One object a thread.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/grid.h"
#include "core/search/budget.h"

namespace gridwalk::search {

// Recursion inside a frame that spares the bounds checks.
class TextbookSearch {
 public:
  void prepare(GridView board) {
    stride_ = board.stride();
    cells_.assign((board.size.rows + 2) * stride_, '/');
    for (int row = 0; row < board.size.rows; ++row) {
      cells_.replace((row + 1) * stride_, board.size.cols, board.text + row * stride_,
                     board.size.cols);
    }
  }

  Verdict find(std::string_view word) {
    for (char& cell : cells_) {
      if (traces(&cell, word)) return Verdict::kFound;
    }
    return Verdict::kAbsent;
  }

 private:
  bool traces(char* cell, std::string_view word) {
    if (*cell != word[0]) return false;
    if (word.size() == 1) return true;
    *cell = '/';
    const std::string_view rest = word.substr(1);
    const bool found = traces(cell + stride_, rest) || traces(cell + 1, rest) ||
                       traces(cell - stride_, rest) || traces(cell - 1, rest);
    *cell = word[0];
    return found;
  }

  std::string cells_;
  std::size_t stride_ = 0;
};

}  // namespace gridwalk::search
