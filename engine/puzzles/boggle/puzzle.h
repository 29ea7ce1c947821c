// Boggle: every listed word on each board.
#pragma once

#include "core/bounds.h"
#include "engine/puzzles/boggle/game.h"
#include "engine/puzzles/checking/checker.h"
#include "engine/puzzles/generating/generator.h"
#include "engine/puzzles/marking/marker.h"
#include "engine/rows/drawing/artist.h"

namespace gridwalk::boggle {

enum class LetterDraw { kUniform, kAsInList };

struct Selection {
  Bounds score;
  Bounds count;
  std::vector<std::string> words;  // all of which a board must have
};

struct Day;

struct Order {
  Options game;
  std::optional<std::string> dice;    // a set's name, or a file; or the smallest set that will do
  std::optional<LetterDraw> letters;  // in place of dice
  std::optional<Size> size;
  std::optional<std::string> shape;  // in place of a size: rows, with '.' or '_' for a hole
  Bounds score;
  std::optional<std::uint64_t> min_words;
  std::optional<std::uint64_t> max_words;
  std::optional<std::size_t> min_longest;
  bool cover = false;
  std::vector<std::string> plant;
  std::optional<TextInput> dice_file;  // that `dice` names, unless they are built in
  std::optional<ListSource> block;     // words that must not be on the board
  std::optional<ListSource> common;    // the only words that count

  // If the puzzles are requested one by one: what a record asks for. Safe on any thread, and throws
  // UsageError.
  std::function<Day(const Request&)> amend{};
};

struct Day {
  Order order;  // less the game and the lists, which are the same for all
  std::optional<Difficulty> difficulty;
  std::optional<std::uint64_t> seed;
};

struct Puzzle {
  static constexpr std::string_view kName = "boggle";
  static constexpr CellSyntax kCells{.are_letters = true,
                                     .has_tiles = true,
                                     .is_usually_square = true,
                                     .may_be_empty = false,
                                     .has_bonus = true};
  using Options = boggle::Options;
  using Order = boggle::Order;
  using Selection = boggle::Selection;

  static void describe_input(const Options& /*options*/, InputOptions& /*input*/) {}
  static LineRecipe lines(const Options& options, const Selection& selection = {});
  static Generator generator(const Order& order, const TaskOptions& task);
  static Checks checks(const Options& options);
  static Artist artist(const Options& options, const ShowOptions& show);
  static Mark mark(PromptRecord& prompt);
};

// `extra`, if given, has the same rules and a second list, whose words go in `extra_words`.
LineRecipe lines_of(const SharedGame& game, const SharedGame& extra = nullptr,
                    const Selection& selection = {});

// The same for records that bring words of their own. Those cannot be counted by their ids.
LineRecipe themed_lines_of(const SharedGame& game, const SharedGame& extra);

// The same for the metadata of prompts, which has only the hashes of the `unlisted` words.
LineRecipe prompt_lines_of(const SharedGame& game, const SharedGame& extra,
                           const SharedGame& unlisted);

}  // namespace gridwalk::boggle
