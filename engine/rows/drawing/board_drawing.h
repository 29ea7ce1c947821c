// A picture's board as SVG, for pages, sheets and pictures of their own. A cell is ten units
// square.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/rows/drawing/picture.h"

namespace gridwalk {

std::string escaped(std::string_view text);

// The script knows a cell by its place among the tiles.
std::string places_of(const CellPath& path, Size size);

// These need neither a script nor a style. Paths of one board differ in `number`, and so in their
// colour.
std::string drawn_path(const CellPath& path, std::size_t number = 0, bool is_span = false);
std::string drawn_strands(const Picture& picture);

std::string drawn_tiles(const Picture& picture);

// The letters, with what lies under and over them. `attributes` say where the board goes, and how
// large.
std::string drawn_board(const Picture& picture, std::string_view attributes, std::string_view under,
                        std::string_view over = {});

// For paper, where they need board_style().
std::string unsolved_board(const Picture& picture, std::string_view attributes = {});
std::string solved_board(const Picture& picture, std::string_view attributes = {});
std::string_view board_style();

// A secret with a blank for each letter. Its other characters go through `shown`.
std::string with_blanks(std::string_view secret, std::string_view blank,
                        std::string (*shown)(std::string_view));

// The texts of its words, in the order of a dictionary.
std::vector<std::string> bank_of(const Picture& picture);

}  // namespace gridwalk
