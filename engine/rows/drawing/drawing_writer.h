// Writes rows as drawings: text for a terminal, or a page.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "engine/records/record/record.h"
#include "engine/rows/drawing/picture.h"
#include "engine/rows/row_writer.h"

namespace gridwalk {

// How one puzzle's rows are drawn, whether they are right or wrong. Shared by all threads.
struct Artist {
  CellSyntax cells;
  bool (*owns)(const Member&);  // whether this is one of the puzzle's results
  std::function<Picture::Tile(std::string_view cell)> tile_of;
  std::function<void(const Record&, const Row&, Picture&)> add_answer;  // once the tiles are in
};

// The place of the artist that owns a row's first result, since the columns that were kept come
// after its own. Zero if it has none.
std::size_t artist_of(const Row& row, std::span<const Artist> artists);

// A row's `board` must be typed as one. A sheet numbers its rows by their `position`.
std::unique_ptr<RowWriter> drawing_writer(std::vector<Artist> artists, DrawSettings settings);

// Such as "score 2", if the row has the field.
void add_fact(const Row& row, std::string_view field, Picture& picture);

// A path that is illegal is still drawn, if it can be. Otherwise this is empty.
CellPath drawable(const std::optional<CellPath>& path, const Picture& picture);

}  // namespace gridwalk
