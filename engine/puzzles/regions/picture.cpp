// Draws a Surrounded Regions line: walls, open cells, and those that it says are captured.
#include <fmt/format.h>
#include <fmt/ranges.h>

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
  const auto add_captured = [options](const Record&, const Row& line, Picture& picture) {
    const Rules rules = options.rules_for(line);
    picture.question = rules.max_size
                           ? fmt::format("Which groups of at most {} have no way to the border?",
                                         counted(*rules.max_size, "open cell"))
                           : "Which open cells have no way to the border?";
    picture.rules = fmt::format("A way leads through white cells that touch {}.",
                                directions(rules.neighbours()));
    add_fact(line, "captured", picture);
    add_fact(line, "regions", picture);
    if (const auto sizes = line["sizes"].counts(); sizes && !sizes->empty())
      picture.facts.push_back("sizes " + shortened(fmt::to_string(fmt::join(*sizes, " "))));
    const std::optional<std::string> rows = line["result"].rows();
    if (!rows || picture.tiles.empty()) return;
    std::vector<bool> open;
    const std::string fault = read_open_cells(*rows, picture.size, options.symbols, open);
    if (!fault.empty()) return picture.facts.push_back(harmless("the result " + fault));
    for (std::size_t i = 0; i < open.size(); ++i) {
      Picture::Look& look = picture.tiles[i].look;
      if (look == Picture::Look::kOpen && !open[i]) look = Picture::Look::kCaptured;
    }
  };
  const auto owns = [](const Member& member) {
    if (is_one_of(member.name, {"regions"})) return member.value.integer().has_value();
    if (is_one_of(member.name, {"sizes"})) return member.value.counts().has_value();
    return is_one_of(member.name, {"result", "captured"});
  };
  return {kCells, owns, tile_of, add_captured};
}

}  // namespace gridwalk::regions
