// Draws the rings and near-rings of generated puzzles on a Sketch. Holds no state. What it draws
// from a Random is a promise to users.
//
//   ring     nested     leaky    corner
//   XXXXX    XXXXXXX    XXOXX    OXXXX      . is noise
//   X...X    XOOOOOX    X.O.X    XO..X
//   X.O.X    XOXXXOX    X.O.X    X...X
//   XXXXX    XOXOXOX    XXXXX    XXXXX
//            XOXXXOX
//            XOOOOOX    The gap of a leaky ring and the missing corner
//            XXXXXXX    are joined to the border by open cells.
#pragma once

#include <cstdint>

#include "core/grid.h"
#include "core/random.h"
#include "core/regions/generate/sketch.h"

namespace gridwalk::regions {

enum class Figure { kRing, kNested, kLeaky, kCorner };

bool fits(Figure figure, Size size);

// Cuts the board into plots by open streets, and draws the figure in each. It must fit the board.
void draw_plots(Figure figure, Sketch& sketch, Random& random);

// The most cells that draw_vault can enclose on a board that the figure fits.
std::uint64_t vault_capacity(Figure figure, Size size);

// Draws one figure that encloses room for `captives` open cells, which must not exceed the
// capacity, and for `room` cells if the board allows. A leaky ring encloses nothing, so it is drawn
// in the corner of a closed one.
void draw_vault(Figure figure, std::uint64_t captives, std::uint64_t room, Sketch& sketch,
                Random& random);

}  // namespace gridwalk::regions
