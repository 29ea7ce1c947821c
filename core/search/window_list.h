// Chooses the parts of a board that the expensive tests look at. Every path of the word passes
// through its rarest letter, so only the surroundings of that letter matter; on a board too large
// for one window they are taken a tile at a time. Owns the list; one a thread.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "core/grid.h"
#include "core/search/window.h"

namespace gridwalk::search {

// Whether the expensive tests can hold a part of this size in memory.
bool fits_one_window(Size part, std::size_t word_length);

class WindowList {
 public:
  explicit WindowList(Neighbours neighbours) : directions_(static_cast<int>(neighbours)) {}

  // Rectangles such that each path of the word lies wholly inside one. The word has a letter.
  std::span<const Rectangle> cover(GridView board, std::string_view word);

 private:
  void choose_anchor();
  int reach_from(int position) const;
  bool may_be_anchor(Cell cell) const;
  void add_surroundings(Rectangle tile);

  int directions_;
  GridView board_;
  std::string_view word_;
  int anchor_ = 0;  // a position in the word
  std::vector<Rectangle> parts_;
};

}  // namespace gridwalk::search
