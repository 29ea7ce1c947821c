// Draws a Surrounded Regions line: walls, open cells, and those that it says are captured.
#include "engine/base/unicode.h"
#include "engine/base/wording.h"
#include "engine/puzzles/regions/puzzle.h"

namespace gridwalk::regions {

Artist Puzzle::artist(const Options& options, const DrawSettings& /*show*/) {
  const TextSymbols& symbols = options.symbols;
  const auto tile_of = [symbols](std::string_view cell) {
    const bool open = symbols.is_open(cell);
    return Picture::Tile{std::string(cell), open ? Picture::Look::kOpen : Picture::Look::kWall};
  };
  const auto add_captured = [symbols](const Record&, const Row& line, Picture& picture) {
    picture.question = "Which open cells have no way to the border?";
    picture.rules = "A way leads across or down through the white cells, but not diagonally.";
    add_fact(line, "captured", picture);
    const std::optional<std::string> rows = line["result"].rows();
    if (!rows || picture.tiles.empty()) return;
    std::vector<bool> open;
    const std::string fault = read_open_cells(*rows, picture.size, symbols, open);
    if (!fault.empty()) return picture.facts.push_back(harmless("the result " + fault));
    for (std::size_t i = 0; i < open.size(); ++i) {
      Picture::Look& look = picture.tiles[i].look;
      if (look == Picture::Look::kOpen && !open[i]) look = Picture::Look::kCaptured;
    }
  };
  const auto owns = [](const Member& member) {
    return is_one_of(member.name, {"result", "captured"});
  };
  return {kCells, owns, tile_of, add_captured};
}

}  // namespace gridwalk::regions
