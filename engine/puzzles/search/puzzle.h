// Word Search: whether each word lies on its board.
#pragma once

#include "core/search/generate/search_puzzles.h"
#include "core/search/generate/twins.h"
#include "core/search/searcher.h"
#include "core/search/straight/near_misses.h"
#include "engine/puzzles/checking/checker.h"
#include "engine/puzzles/generating/generator.h"
#include "engine/puzzles/marking/marker.h"
#include "engine/puzzles/search/directions.h"
#include "engine/records/lists/list_lines.h"
#include "engine/records/lists/word_list_reader.h"
#include "engine/rows/drawing/picture.h"

namespace gridwalk::search {

struct Options {
  SearcherOptions searcher;
  bool ignore_case = false;
  std::vector<std::string> words;            // in NFC, for records that have none of their own
  std::optional<ListSource> list{};          // of more such words, once they are loaded
  std::optional<std::string> word_column{};  // of that list, or else of the records
  LineRule lines{};
};

struct Selection {
  std::optional<bool> found;
};

enum class Asking { kFound, kPath };

struct GenerateSettings : DatasetSettings {
  generate::SearchRequest request;  // less what comes from the rest
  std::optional<Size> size;
  std::optional<int> word_length;
  std::optional<ListSource> words;           // of which those of the right length are used
  std::optional<std::string> letters;        // of random words; or a to z
  std::optional<std::string> word_column{};  // of those words, if in a file
  std::optional<ListSource> block{};         // words that no puzzle may spell, in any case
  Offensive offensive = Offensive::kHide;
  std::optional<Asking> ask{};  // of prompts
  LineRule lines{};
};

struct Puzzle {
  static constexpr std::string_view kName = "search";
  static constexpr CellSyntax kCells{.has_words = true};
  using Options = search::Options;

  using Selection = search::Selection;

  static Options loaded(Options options);
  static void describe_input(const Options& options, InputOptions& input) {
    input.words_given = !options.words.empty() || options.list;
    if (!options.list) input.word_column = options.word_column.value_or(input.word_column);
  }
  static bool reads_lists(const Options& options) { return options.list.has_value(); }
  static std::vector<FieldInfo> fields();
  static RowSpec rows(Options options, Selection selection);
  static std::vector<FieldInfo> verdict_fields();
  static RowSpec verdicts(const Options& options, double sample);
  static Artist artist(const Options& options, const DrawSettings& show);
  static Mark mark(const PromptRecord& prompt);
};

Dataset dataset_of(const GenerateSettings& settings, Kernel kernel);
PromptForm prompt_form(const Options& game, Asking ask);
std::string path_as_answer(std::span<const Cell> path);

StoredSettings settings_of(const Options& options);

// Fills in the size and the word's length, where the settings leave them open.
void fit_to_level(Difficulty level, const GenerateSettings& settings,
                  generate::SearchRequest& request);

// The same for straight lines, with or without a level. Returns what else follows from it.
straight::NearMissRequest fit_to_lines(const GenerateSettings& settings,
                                       generate::SearchRequest& request);

// How the level's puzzles are made: as twins, or else as plain near misses. With
// `may_choose_letters` it lessens the request's alphabet to suit. Warns if shortcuts will work,
// against the level's word.
std::optional<generate::Likeness> choose_process(Difficulty level, bool may_choose_letters,
                                                 generate::SearchRequest& request);

}  // namespace gridwalk::search
