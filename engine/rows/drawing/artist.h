// What show needs of a puzzle: a way to fill in the picture of one of its lines, right or wrong.
// Shared by all threads.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/records/record/record.h"
#include "engine/rows/drawing/picture.h"

namespace gridwalk {

struct ShowOptions {
  bool html = false;
  bool colour = false;
  std::optional<std::string> word;     // whose path to draw, where a line has many
  std::optional<std::string> title{};  // of the page
  bool puzzles = false;                // the page has no answers until its key
};

struct Artist {
  CellSyntax cells;
  std::vector<Field> marks;  // a line with any of them is this puzzle's
  std::function<Picture::Tile(std::string_view cell)> tile_of;
  std::function<void(const Record&, ResultLine&, Picture&)> add_answer;  // once the tiles are in
};

// Such as "score 2", if the line has the field.
void add_fact(const ResultLine& line, Field field, Picture& picture);

// A path that is illegal is still drawn, if it can be. Otherwise this is empty.
CellPath drawable(const std::optional<CellPath>& path, const Picture& picture);

}  // namespace gridwalk
