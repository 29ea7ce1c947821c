// Puzzles that are made, not read, and their prompts. Puzzle i depends only on the generator and on
// (seed, i). One that a record requests depends on its id in place of i.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/random.h"
#include "engine/records/lists/list_lines.h"
#include "engine/records/record/record.h"
#include "engine/records/record_view.h"
#include "engine/rows/row_writer.h"
#include "engine/run/pipeline/revisions.h"
#include "engine/run/row_worker.h"

namespace gridwalk {

// What differs from one prompt to the next, beside the row's board and word.
struct Prompt {
  std::string grid;
  std::string answer;
  std::string more_rules{};
};

// What a puzzle's prompts are like.
struct PromptForm {
  std::string_view puzzle;
  std::string_view wording;  // with places such as {board}, unless the user has another
  std::string rules;         // that hold for every board
  std::string_view answer_format;
  std::string_view marked_by;  // fields that the metadata must have, between commas
  std::function<Prompt(const Row&)> prompt_of;
  std::string_view also_reads{};  // a field that prompt_of needs, and the metadata may lack
  std::shared_ptr<Row> options = std::make_shared<Row>();  // the game's
};

inline std::string dataset_name(std::string_view puzzle) {
  return "gridwalk_" + std::string(puzzle);
}

// Spaces between the cells keep a tokenizer from joining them. A cell q is shown as `q`.
std::string spaced_grid(std::string_view board, const CellSyntax& syntax, std::string_view q = "q");

// To follow "cells that touch".
std::string_view directions(Neighbours neighbours);

void add_fields_of_prompts(const PromptForm& form, Schema& schema);

// Of the prompts for rows of such a schema.
Schema schema_of_prompts(const PromptForm& form, const Schema& rows);

// Gives `writer` a prompt for each row of such a schema, with the row as its metadata. Throws
// UsageError for a wording that has an unknown place, or none for the puzzle.
std::unique_ptr<RowWriter> prompt_writer(PromptForm form, std::string_view wording,
                                         std::unique_ptr<RowWriter> writer);

enum class Split { kTrain, kValidation, kTest };

// What generate is asked for, whatever the puzzle. A board that is not wanted is made again from
// the next random numbers.
struct DatasetSettings {
  std::optional<std::uint64_t> count{};  // or 1
  std::uint64_t seed = 0;
  std::optional<Difficulty> difficulty{};
  std::optional<Split> split{};  // only boards that their canonical form assigns to it
  bool unique = false;           // none that is like an earlier one
  bool prompts = false;
  std::optional<ListSource> prompt_template{};
  std::optional<ListSource> requests{};  // a record for each puzzle, in place of a count
};

struct GeneratedBoard {
  std::string board;  // as Record::board
  Size size;
  bool plain = true;
  std::string word;  // for a search
};

// The constraint that could not be met, if any.
using Unmet = std::optional<std::string_view>;

// One thread at a time.
using MakeBoard = std::function<Unmet(Random&, GeneratedBoard&)>;

// A MakeBoard calls it between attempts, with the constraint that is not being met.
using OnSetback = std::function<void(std::string_view constraint)>;

// Makes boards of one kind. Safe on any thread, unless it is that of a request.
struct Generator {
  std::function<MakeBoard(const OnSetback&)> start;
  std::function<std::string(std::string_view constraint)> explain;

  // Of a request.
  std::uint64_t seed = 0;
  std::optional<Difficulty> difficulty{};
  std::vector<std::string> words{};  // for the puzzle's Record
};

// A puzzle's part in generate.
struct Dataset {
  CellSyntax cells;
  Generator generator;
  StoredSettings settings;
  RowSpec rows;
  PromptForm prompt_form{};
  // In place of `generator`, if there are requests. Safe on any thread, and throws UsageError.
  std::function<Generator(const Request&)> generator_for{};
};

// For a job that keeps offensive words off its boards, or blocked ones off boards of given words.
inline void add_settings_of_screens(StoredSettings& settings, bool hides_offensive,
                                    bool blocks_beside_given_words) {
  if (hides_offensive) {
    settings.emplace_back("offensive words", "hidden");
    add_revision(settings, Revision::kOffensiveWords);
  }
  if (blocks_beside_given_words) add_revision(settings, Revision::kBlockingWithinWords);
}

// Adds the source of the dataset's records to its rows. `input` is that of the requests. Returns
// what Task::recall should be.
std::function<void(std::string_view)> attach_generator(Dataset& dataset,
                                                       const DatasetSettings& settings,
                                                       const InputOptions& input);

// One text for a board and all its rotations and reflections. Of the images with no more rows than
// columns, the one whose cells sort first. `board` is as Record::board; so is the result, except
// that a single row ends in '/'.
std::string canonical_board(std::string_view board, Size size, const CellSyntax& syntax);

}  // namespace gridwalk
