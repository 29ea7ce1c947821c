// Shares out a printed page between a puzzle's text, its board, and the slots for its words.
// Lengths are in millimetres and type in points. Pure functions.
#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "core/grid.h"

namespace gridwalk::sheet {

// Within the margins of both A4 and Letter.
constexpr double kWidth = 182;
constexpr double kHeight = 249;

constexpr double kWidthOfBlank = 6.6;  // for a player to write a letter on

// These allow for a wide typeface, since the reader's is not known.
double height_of_line(double points);
double height_of_paragraph(std::size_t columns, double points);

// Equal slots, which fill what the board leaves free.
struct Slots {
  std::size_t count = 0;
  int columns = 1;   // across the page
  double pitch = 1;  // from row to row
};

// The slots that a board covers.
struct Area {
  int rows = 1;
  int columns = 1;
  double cell = 0;   // the side of the board's cells
  bool fits = true;  // with all the slots
};

// The largest that leaves all the slots room within `height`. If that would be small, the board
// gets the page, and the slots run on to another.
Area area_of_board(Size board, const Slots& slots, double height);

// The words of a word search, in columns under its board.
struct Bank {
  int columns = 1;
  double points = 0;
  Area board{};  // in slots of the default size
};

// Its type starts a little above `points`, and shrinks before the board loses much. A very long one
// goes on to the next page.
Bank bank_under(Size board, std::span<const std::string> words, double points, double height);

}  // namespace gridwalk::sheet
