// Surrounded Regions: capture what does not reach the border.
#pragma once

#include "core/regions/generate/regions_puzzles.h"
#include "engine/puzzles/checking/checker.h"
#include "engine/puzzles/generating/generator.h"
#include "engine/puzzles/marking/marker.h"
#include "engine/puzzles/regions/symbols.h"
#include "engine/rows/drawing/artist.h"

namespace gridwalk::regions {

struct Options {
  TextSymbols symbols;
};

struct Selection {
  std::uint64_t min_captured = 0;
};

// As a RegionsRequest.
struct Order {
  std::optional<Size> size;
  std::optional<double> density;
  std::uint64_t min_captured = 0;
  std::optional<generate::RegionsPattern> pattern;
};

struct Puzzle {
  static constexpr std::string_view kName = "regions";
  static constexpr CellSyntax kCells{.symbols = "xo"};
  using Options = regions::Options;
  using Order = regions::Order;
  using Selection = regions::Selection;

  static void describe_input(const Options& options, InputOptions& input) {
    input.symbols = options.symbols.given();
  }
  static LineRecipe lines(const Options& options, Selection selection = {});
  static Generator generator(const Order& order, const TaskOptions& task);
  static Checks checks(const Options& options);
  static Artist artist(const Options& options, const ShowOptions& show);
  static Mark mark(PromptRecord& prompt);
};

inline Settings settings_of(const Options& options) {
  return {{"symbols", options.symbols.given()}};
}

}  // namespace gridwalk::regions
