// Puzzles as questions for a language model, in the record shape that reasoning-gym uses.
// The wording is part of what a seed generates, and so is a promise to users.
#pragma once

#include <string>
#include <string_view>

#include "engine/base/buffer.h"
#include "engine/puzzles/generating/prompt_template.h"
#include "engine/records/record/record.h"

namespace gridwalk {

struct Prompt {
  std::string question;
  std::string answer;
  std::string_view puzzle;
};

inline std::string dataset_name(std::string_view puzzle) {
  return "gridwalk_" + std::string(puzzle);
}

// Spaces between the cells keep a tokenizer from joining them. A cell q is shown as `q`.
std::string spaced_grid(std::string_view board, const CellSyntax& syntax, std::string_view q = "q");

// To follow "cells that touch".
std::string_view directions(Neighbours neighbours);

// Makes the JSON line that starts at `start`, and ends `out`, the metadata of a prompt record.
void wrap_in_prompt(Buffer& out, std::size_t start, const Prompt& prompt, const PromptForm& form,
                    std::uint64_t index);

}  // namespace gridwalk
