// A Word Search as a question for a model. The wording is a promise to users.
#pragma once

#include "engine/puzzles/search/batch_solver.h"
#include "engine/solving/prompts.h"

namespace gridwalk::search {

PromptForm prompt_form(Neighbours neighbours);

// Of the solver's answer. With no `wording`, the question is the brief one.
Prompt prompt_of(const BatchSolver& solver, Neighbours neighbours, const PromptTemplate* wording);

}  // namespace gridwalk::search
