// Finds words along the straight lines of a board. It always decides, in time that grows only with
// the cells and the letters. Keep one a thread. Cells and letters are any bytes.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/kernel.h"
#include "core/search/straight/line_automaton.h"

namespace gridwalk::straight {

class LineSearcher {
 public:
  LineSearcher(Directions allowed, Kernel kernel) : allowed_(allowed), kernel_(kernel) {}

  // Of each word, until the next call. The empty word is on every board once, on no cells.
  std::span<const Occurrences> find(GridView board, std::span<const std::string_view> words);

 private:
  std::size_t scan_while_cheaper(GridView board, std::span<const std::string_view> words);

  Directions allowed_;
  Kernel kernel_;
  LineAutomaton automaton_;
  std::vector<Occurrences> found_;
};

}  // namespace gridwalk::straight
