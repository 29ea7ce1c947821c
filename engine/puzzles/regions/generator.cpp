// The part of Surrounded Regions in generate: its boards as text, and its prompts.
#include <fmt/format.h>

#include "core/regions/generate/graded_regions.h"
#include "engine/base/wording.h"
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

generate::RegionsRequest request_for(const GenerateSettings& settings,
                                     std::optional<Difficulty> level) {
  // With eight neighbours, fewer open cells enclose as much.
  constexpr double kLessWithCorners = 0.17;
  const Rules rules = settings.game.rules();
  generate::RegionsRequest usual;
  if (level) {
    usual = {kRegionsLevels[*level].size, kRegionsLevels[*level].density, 0,
             generate::RegionsPattern::kNoise};
  }
  if (rules.connectivity > 1) usual.density -= kLessWithCorners;
  return {settings.size.value_or(usual.size), settings.density.value_or(usual.density),
          settings.min_captured, settings.pattern.value_or(usual.pattern), rules};
}

template <typename Puzzles, typename... Arguments>
MakeBoard maker_of(const Arguments&... arguments) {
  return [puzzles = std::make_shared<Puzzles>(arguments...)](Random& random,
                                                             GeneratedBoard& made) -> Unmet {
    if (!puzzles->make(random)) return puzzles->failed_constraint();
    made.size = puzzles->board().size;
    made.board.assign(puzzles->board().text, puzzles->board().length());
    return {};
  };
}

// The wording is a promise to users.
PromptForm prompt_form(const Rules& rules) {
  const std::string large = rules.max_size ? fmt::format(" So does a region of more than {}.",
                                                         counted(*rules.max_size, "cell"))
                                           : "";
  PromptForm form{
      Puzzle::kName,
      "Capture the surrounded regions of this {rows} by {columns} grid.\n\n{board}\n\n"
      "{rules}\n\n{answer_format}",
      fmt::format("A region is a group of cells marked O that touch {}. A region with a cell in "
                  "the first or last row or column stays as it is.{} Every other region is "
                  "captured: all its cells become X. A cell marked X never changes.",
                  directions(rules.neighbours()), large),
      "Give the whole grid afterwards, a row on each line and nothing else, in "
      "<answer></answer> tags.",
      "board,result",
      [](const Row& row) {
        return Prompt{spaced_grid(row["board"].text(), Puzzle::kCells),
                      spaced_grid(row["result"].text(), Puzzle::kCells)};
      }};
  form.options->add("neighbours", static_cast<std::uint64_t>(rules.neighbours()));
  if (rules.max_size) form.options->add("max_size", *rules.max_size);
  form.options->add("symbols", std::string_view("XO"));
  return form;
}

}  // namespace

Dataset dataset_of(const GenerateSettings& settings, Kernel kernel) {
  const generate::RegionsRequest request = request_for(settings, settings.difficulty);
  const auto start = [request, level = settings.difficulty, kernel](const OnSetback&) {
    return level ? maker_of<generate::GradedRegions>(request, kRegionsLevels[*level].grade, kernel)
                 : maker_of<generate::RegionsPuzzles>(request, kernel);
  };
  const StoredSettings stored{
      {"size", fmt::format("{}x{}", request.size.rows, request.size.cols)},
      {"constraints", fmt::format("density {}, captured {}, pattern {}", request.density,
                                  request.min_captured, static_cast<int>(request.pattern))}};
  return {Puzzle::kCells,
          {start, with_option_spelled},
          stored,
          Puzzle::rows(settings.game, {}),
          prompt_form(request.rules)};
}

}  // namespace gridwalk::regions
