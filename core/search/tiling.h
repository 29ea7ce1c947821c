// Chooses the parts of a board that the dear tests look at. Every path of the word passes through
// its rarest letter, so only the surroundings of that letter matter; on a board too large for one
// window they are taken a tile at a time. Owns the list; one a thread.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "core/grid.h"
#include "core/search/window.h"

namespace gridwalk::search {

class Tiling {
 public:
  // Whether the windows for a word of this length are small enough to hold in memory.
  static bool can_cover(Size board, std::size_t word_length);

  // Rectangles such that each path of the word lies wholly inside one. Needs can_cover().
  std::span<const Rectangle> cover(GridView board, std::string_view word);

 private:
  void add_surroundings(GridView board, Rectangle tile, char letter, int reach);

  std::vector<Rectangle> parts_;
};

}  // namespace gridwalk::search
