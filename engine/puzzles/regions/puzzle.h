// Surrounded Regions: capture what does not reach the border.
#pragma once

#include "core/regions/generate/regions_puzzles.h"
#include "engine/puzzles/checking/checker.h"
#include "engine/puzzles/generating/generator.h"
#include "engine/puzzles/marking/marker.h"
#include "engine/puzzles/regions/symbols.h"
#include "engine/rows/drawing/drawing_writer.h"

namespace gridwalk::regions {

struct Options {
  TextSymbols symbols;
};

struct Selection {
  std::uint64_t min_captured = 0;
};

// As a RegionsRequest.
struct GenerateSettings : DatasetSettings {
  std::optional<Size> size;
  std::optional<double> density;
  std::uint64_t min_captured = 0;
  std::optional<generate::RegionsPattern> pattern;
};

struct Puzzle {
  static constexpr std::string_view kName = "regions";
  static constexpr CellSyntax kCells{.symbols = "xo"};
  using Options = regions::Options;

  using Selection = regions::Selection;

  static Options loaded(Options options) { return options; }
  static void describe_input(const Options& options, InputOptions& input) {
    input.symbols = options.symbols.given();
  }
  static bool reads_lists(const Options& /*options*/) { return false; }
  static std::vector<FieldInfo> fields();
  static RowSpec rows(const Options& options, Selection selection);
  static std::vector<FieldInfo> verdict_fields();
  static RowSpec verdicts(const Options& options, double sample);
  static Artist artist(const Options& options, const DrawSettings& show);
  static Mark mark(const PromptRecord& prompt);
};

Dataset dataset_of(const GenerateSettings& settings, Kernel kernel);

inline StoredSettings settings_of(const Options& options) {
  return {{"symbols", options.symbols.given()}};
}

}  // namespace gridwalk::regions
