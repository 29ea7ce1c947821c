// A Word Search as a question for a model. The wording is a promise to users.
#pragma once

#include "engine/puzzles/generating/prompts.h"
#include "engine/puzzles/search/puzzle.h"

namespace gridwalk::search {

PromptForm prompt_form(Neighbours neighbours, Asking ask);

std::string path_as_answer(std::span<const Cell> path);

// Of the solver's answer.
Prompt prompt_of(const BatchSolver& solver, const PromptTemplate& wording);

}  // namespace gridwalk::search
