// Decides whether a word lies along a path of neighbouring cells, none used twice.
//
// Keep one Searcher a thread and reuse it: it owns scratch memory that only grows, and borrows the
// board, which must outlive the calls to find(). Cells and letters are any bytes. The verdict and
// the path depend only on the board, the word and the options.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/grid.h"
#include "core/search/budget.h"
#include "core/search/large_board.h"
#include "core/search/small_board.h"
#include "core/search/window.h"
#include "core/search/window_list.h"
#include "core/search/window_search.h"

namespace gridwalk::search {

// Steps for each word: about a second.
constexpr std::uint64_t kDefaultBudget = 200'000'000;

struct SearcherOptions {
  Neighbours neighbours = Neighbours::kFour;
  std::uint64_t budget = kDefaultBudget;
  // For tests: bring in the expensive tests from the first step, not only when a word proves hard.
  bool force_dear_tests = false;
};

class Searcher {
 public:
  explicit Searcher(SearcherOptions options);

  void prepare(GridView board);

  // The empty word is found, with an empty path, on every board.
  Verdict find(std::string_view word);

  // A cell for each letter after kFound, and empty otherwise. Valid until the next find().
  std::span<const Cell> path() const { return path_; }

 private:
  Verdict find_cheaply(std::string_view word, Budget& budget);
  Verdict find_in_windows(std::span<const Rectangle> parts, std::string_view word, Budget& budget);
  std::uint64_t cheap_steps(std::size_t word_length) const;

  SearcherOptions options_;
  GridView board_;
  SmallBoard small_;
  LargeBoard large_;
  WindowList windows_;
  Window window_;
  WindowSearch window_search_;
  std::vector<Cell> path_;
};

}  // namespace gridwalk::search
