// Puzzles as questions for a language model, in the record shape that reasoning-gym uses.
// The wording is part of what a seed generates, and so is a promise to users.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "engine/records/record/record.h"
#include "engine/rows/row_writer.h"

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

// Gives `writer` a prompt for each row of such a schema, with the row as its metadata. Throws
// UsageError for a wording that has an unknown place, or none for the puzzle.
std::unique_ptr<RowWriter> prompt_writer(PromptForm form, std::string_view wording,
                                         std::unique_ptr<RowWriter> writer);

}  // namespace gridwalk
