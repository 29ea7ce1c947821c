// The options of Surrounded Regions.
#include "tools/options/invocation.h"

namespace gridwalk {

constexpr std::string_view kRegionsSyntax =
    "Rows between slashes, as XXX/XOX/XXX, where X is a wall and O is open; --symbols 10 reads a "
    "board of 1 and 0. "
    "A file has a board on each line, grids between blank lines, JSON or CSV.";

namespace {

void add_rule_options(Options& options, regions::Options& game) {
  add_neighbours(options, game.neighbours, "8 lets open cells connect at corners (default: 4)");
  options.number("max-size", game.max_size, "capture only regions of at most this many cells");
}

}  // namespace

void add_game_options(Options& options, regions::Options& game) {
  options.group(group::kGame);
  options.add(
      "symbols XO", Option::Type::kText, game.symbols,
      "the wall and the open cell (default: X and O, in either case)",
      [](auto /*option*/, const std::string& text) { return regions::TextSymbols::parse(text); });
  add_rule_options(options, game);
}

void declare_regions(Invocation& call) {
  auto& [game, selection] = call.settings<SolveSettings<regions::Puzzle>>();
  add_game_options(call.options, game);
  call.options.group(group::kSelection);
  call.options.number("min-captured", selection.min_captured,
                      "write only boards on which at least this many cells are captured");
  call.add_reductions(/*has_rank=*/true, /*has_words=*/false);
  add_solve_options(call, regions::Puzzle::fields(), kRegionsSyntax);
}

void declare_generate_regions(Invocation& call) {
  auto& settings = call.settings<regions::GenerateSettings>();
  Options& options = call.options;
  add_generate_options(call, settings, regions::Puzzle::fields());
  options.group(group::kPuzzles);
  options.size("size", settings.size, "rows and columns (default: 10x10)");
  options.fraction("density", settings.density,
                   "how many cells are O, from 0 to 1 (default: 0.5, or 0.33 with 8 neighbours)");
  add_rule_options(options, settings.game);
  options.number("min-captured", settings.min_captured, "at least this many cells are captured");
  options.choice("pattern", settings.pattern,
                 {"mixed", "noise", "rings", "nested", "leaky", "corner"},
                 "what is drawn (default: mixed)");
  call.add_reductions(/*has_rank=*/true, /*has_words=*/false);
}

}  // namespace gridwalk
