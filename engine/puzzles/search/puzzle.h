// Word Search: whether each word lies on its board.
#pragma once

#include "core/search/generate/search_puzzles.h"
#include "engine/puzzles/checking/checker.h"
#include "engine/puzzles/generating/generator.h"
#include "engine/puzzles/marking/marker.h"
#include "engine/puzzles/search/batch_solver.h"
#include "engine/records/lists/list_lines.h"
#include "engine/records/lists/offensive_words.h"
#include "engine/rows/drawing/artist.h"

namespace gridwalk::search {

struct Selection {
  std::optional<bool> found;
};

enum class Asking { kFound, kPath };

struct Order {
  generate::SearchRequest request;  // less what comes from the rest
  std::optional<Size> size;
  std::optional<int> word_length;
  std::optional<ListSource> words;           // of which those of the right length are used
  std::optional<std::string> letters;        // of random words; or a to z
  std::optional<std::string> word_column{};  // of those words, if in a file
  std::optional<ListSource> block{};         // words that no puzzle may spell, in any case
  Offensive offensive = Offensive::kHide;
  std::optional<Asking> ask{};  // of prompts
};

struct Puzzle {
  static constexpr std::string_view kName = "search";
  static constexpr CellSyntax kCells{.has_words = true};
  using Options = search::Options;
  using Order = search::Order;
  using Selection = search::Selection;

  static void describe_input(const Options& options, InputOptions& input) {
    input.words_given = !options.words.empty();
  }
  // The options are moved in, since the words can be millions.
  static LineRecipe lines(Options options, Selection selection = {});
  static Generator generator(const Order& order, const TaskOptions& task);
  static Checks checks(const Options& options);
  static Artist artist(const Options& options, const ShowOptions& show);
  static Mark mark(PromptRecord& prompt);
};

Settings settings_of(const Options& options);

}  // namespace gridwalk::search
