// Surrounded Regions: capture what does not reach the border.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/grid.h"
#include "core/regions/generate/regions_puzzles.h"
#include "engine/puzzles/checking/checker.h"
#include "engine/puzzles/generating/generator.h"
#include "engine/puzzles/marking/marker.h"
#include "engine/rows/drawing/picture.h"

namespace gridwalk::regions {

// The wall and the open cell.
struct TextSymbols {
  std::string wall = "X";
  std::string open = "O";
  bool either_case = true;

  // From the two characters that a user gives. Throws UsageError.
  static TextSymbols parse(std::string_view text);

  std::string given() const { return either_case ? "" : wall + open; }
  bool is_open(std::string_view cell) const { return cell == open || (either_case && cell == "o"); }
  bool one_byte_each() const { return wall.size() == 1 && open.size() == 1; }
};

// Appends to `open` whether each cell of `rows`, which are joined by '/', is open. Blanks and
// commas that are no symbols are skipped, and the rows may all run together.
// Returns what is wrong, to follow "the result", or nothing if it is a grid of that size.
std::string read_open_cells(std::string_view rows, Size size, const TextSymbols& symbols,
                            std::vector<bool>& open);

struct Options {
  TextSymbols symbols{};
  std::optional<Neighbours> neighbours{};  // or four
  std::optional<std::uint64_t> max_size{};

  Rules rules() const { return {neighbours == Neighbours::kEight ? 2 : 1, max_size}; }
  // Those of a prompt are in its metadata, unless they are given here.
  Rules rules_for(const Row& line) const;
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
  Options game;  // with the usual symbols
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

StoredSettings settings_of(const Options& options);

}  // namespace gridwalk::regions
