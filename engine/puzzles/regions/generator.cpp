// Gives the boards that core draws to order, as text.
#include <fmt/format.h>

#include "core/regions/generate/graded_regions.h"
#include "engine/base/wording.h"
#include "engine/puzzles/regions/prompt.h"
#include "engine/puzzles/regions/puzzle.h"

namespace gridwalk::regions {
namespace {

struct RegionsLevel {
  Size size;
  double density;
  generate::RegionsGrade grade;
};

// Part of what a seed generates.
constexpr ByLevel<RegionsLevel> kRegionsLevels{
    {{{{6, 6}, 0.45, {{1, 1}, {0, 1}}},
      {{10, 10}, 0.5, {{4, 6}, {3, 6}}},
      {{14, 14}, 0.5, {{8, UINT64_MAX}, {8, UINT64_MAX}}}}}};

generate::RegionsRequest request_for(const Order& order, std::optional<Difficulty> level) {
  generate::RegionsRequest usual;
  if (level) {
    usual = {kRegionsLevels[*level].size, kRegionsLevels[*level].density, 0,
             generate::RegionsPattern::kNoise};
  }
  return {order.size.value_or(usual.size), order.density.value_or(usual.density),
          order.min_captured, order.pattern.value_or(usual.pattern)};
}

template <typename Puzzles, typename... Arguments>
Maker maker_of(const Arguments&... arguments) {
  return [puzzles = std::make_shared<Puzzles>(arguments...)](Random& random,
                                                             MadePuzzle& made) -> Unmet {
    if (!puzzles->make(random)) return puzzles->failed_constraint();
    made.size = puzzles->board().size;
    made.board.assign(puzzles->board().text, puzzles->board().length());
    return {};
  };
}

}  // namespace

Generator Puzzle::generator(const Order& order, const TaskOptions& task) {
  const generate::RegionsRequest request = request_for(order, task.difficulty);
  const auto new_maker = [request, level = task.difficulty,
                          kernel = task.kernel](const OnSetback&) {
    return level ? maker_of<generate::GradedRegions>(request, kRegionsLevels[*level].grade, kernel)
                 : maker_of<generate::RegionsPuzzles>(request, kernel);
  };
  const Settings settings{
      {"size", fmt::format("{}x{}", request.size.rows, request.size.cols)},
      {"constraints", fmt::format("density {}, captured {}, pattern {}", request.density,
                                  request.min_captured, static_cast<int>(request.pattern))}};
  LineRecipe recipe = lines({});
  recipe.prompt_form = prompt_form();
  if (task.difficulty) {
    recipe.usual.insert(recipe.usual.end(),
                        {Field::kDifficulty, Field::kTurns, Field::kDiagonalLeaks});
  }
  return {kCells, {new_maker, with_option_spelled}, settings, std::move(recipe)};
}

}  // namespace gridwalk::regions
