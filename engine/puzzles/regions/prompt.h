// A Surrounded Regions board as a question for a model. The wording is a promise to users.
#pragma once

#include "engine/puzzles/generating/prompts.h"
#include "engine/puzzles/regions/batch_solver.h"

namespace gridwalk::regions {

PromptForm prompt_form();

// Of the solver's answer.
Prompt prompt_of(BatchSolver& solver, const PromptTemplate& wording);

}  // namespace gridwalk::regions
