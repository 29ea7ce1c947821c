// What a page and a sheet share: users' text, which goes only between tags, and a board as SVG.
// Pure functions.
#pragma once

#include <string>
#include <string_view>

#include "engine/rows/drawing/picture.h"

namespace gridwalk {

std::string escaped(std::string_view text);

// The script knows a cell by its place among the tiles.
std::string places_of(const CellPath& path, Size size);

// As SVG that needs neither a script nor a style. Paths of one board differ in `number`, and so in
// their colour.
std::string drawn_path(const CellPath& path, std::size_t number = 0, bool is_span = false);
std::string drawn_strands(const Picture& picture);

// `paths` lie over the tiles and under their letters. `notes` lie over both.
void append_board(const Picture& picture, std::string_view paths, std::string_view notes,
                  Buffer& out);

}  // namespace gridwalk
