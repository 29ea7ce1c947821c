// Boggle: every listed word on each board.
#pragma once

#include "core/bounds.h"
#include "engine/puzzles/boggle/game.h"
#include "engine/puzzles/checking/checker.h"
#include "engine/puzzles/generating/generator.h"
#include "engine/puzzles/marking/marker.h"
#include "engine/rows/drawing/picture.h"

namespace gridwalk::boggle {

enum class LetterDraw { kUniform, kAsInList };

struct WordBounds {
  std::optional<std::uint64_t> min_words{};
  std::optional<std::uint64_t> max_words{};
  std::optional<std::uint64_t> min_score{};
  std::optional<std::uint64_t> max_score{};

  // Both throw UsageError if the least is more than the most.
  Bounds count() const;
  Bounds score() const;
};

struct Selection : WordBounds {
  std::vector<std::string> words{};  // all of which a board must have
};

struct GenerateSettings : DatasetSettings {
  Options game;
  std::optional<ListSource> dice;     // a set's name, or a file; or the smallest set that will do
  std::optional<LetterDraw> letters;  // in place of dice
  std::optional<Size> size;
  std::optional<std::string> shape;  // in place of a size: rows, with '.' or '_' for a hole
  WordBounds bounds;
  std::optional<std::size_t> min_longest;
  bool cover = false;
  std::vector<std::string> plant;
  std::optional<ListSource> block;   // words that must not be on the board
  std::optional<ListSource> common;  // the only words that count

  // Sets what a record of `requests` asks for. Safe on any thread, and throws UsageError.
  void (*apply)(const Request&, GenerateSettings&) = nullptr;
};

struct Puzzle {
  static constexpr std::string_view kName = "boggle";
  static constexpr CellSyntax kCells{.are_letters = true,
                                     .has_tiles = true,
                                     .is_usually_square = true,
                                     .may_be_empty = false,
                                     .has_bonus = true};
  using Options = boggle::Options;
  using Selection = boggle::Selection;

  static Options loaded(Options options) {
    options.loaded = load_game(options);
    return options;
  }
  static void describe_input(const Options& /*options*/, InputOptions& /*input*/) {}
  static bool reads_lists(const Options& options) { return options.dict || options.hide; }
  static std::vector<FieldInfo> fields();
  static RowSpec rows(const Options& options, const Selection& selection);
  static std::vector<FieldInfo> verdict_fields();
  static RowSpec verdicts(const Options& options, double sample);
  static Artist artist(const Options& options, const DrawSettings& show);
  static Mark mark(const PromptRecord& prompt);
};

Dataset dataset_of(const GenerateSettings& settings, Kernel kernel);

// The games of a row. All but the first may be null.
struct Games {
  SharedGame game;
  SharedGame extra{};     // the same rules and a second list, whose words go in `extra_words`
  SharedGame unlisted{};  // the words that a prompt accepts, but shows only as hashes
};

// With `is_themed`, records bring words of their own.
RowSpec rows_of_games(const Games& games, const Selection& selection, bool is_themed);

// `game` has the words that are asked for.
PromptForm prompt_form(const Game& game, const GenerateSettings& settings);

}  // namespace gridwalk::boggle
