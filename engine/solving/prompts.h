// Puzzles as questions for a language model, in the record shape that reasoning-gym uses.
// The wording is part of what a seed generates, and so is a promise to users.
#pragma once

#include <string>
#include <string_view>

#include "core/boggle/game/rules.h"
#include "engine/base/buffer.h"

namespace gridwalk {

struct Prompt {
  std::string question;
  std::string answer;
  std::string_view dataset;
};

Prompt boggle_prompt(std::string_view board, const boggle::Rules& rules, std::string words);
Prompt search_prompt(std::string_view board, std::string_view word, Neighbours neighbours,
                     std::string_view found);
Prompt regions_prompt(std::string_view board, std::string_view result);

// Makes the JSON line that starts at `start`, and ends `out`, the metadata of a prompt record.
void wrap_in_prompt(Buffer& out, std::size_t start, const Prompt& prompt);

}  // namespace gridwalk
