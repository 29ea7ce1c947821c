// Gives the boards that core draws to order, as text.
#include <fmt/format.h>

#include "engine/base/wording.h"
#include "engine/puzzles/regions/puzzle.h"

namespace gridwalk::regions {

Generator Puzzle::generator(const Order& order, const TaskOptions& task) {
  const auto new_maker = [order, kernel = task.kernel](const OnSetback&) -> Maker {
    return [puzzles = std::make_shared<generate::RegionsPuzzles>(order, kernel)](
               Random& random, MadePuzzle& made) -> Unmet {
      if (!puzzles->make(random)) return puzzles->failed_constraint();
      made.size = puzzles->board().size;
      made.board.assign(puzzles->board().text, puzzles->board().length());
      return {};
    };
  };
  const Settings settings{
      {"size", fmt::format("{}x{}", order.size.rows, order.size.cols)},
      {"constraints", fmt::format("density {}, captured {}, pattern {}", order.density,
                                  order.min_captured, static_cast<int>(order.pattern))}};
  return {kCells, new_maker, with_option_spelled, settings, lines({})};
}

}  // namespace gridwalk::regions
