// A Boggle board as a question for a model. The wording is a promise to users.
#pragma once

#include "engine/puzzles/boggle/batch_solver.h"
#include "engine/solving/prompts.h"

namespace gridwalk::boggle {

// `game` was loaded from `options`.
PromptForm prompt_form(const Game& game, const Options& options);

// Of the solver's answer. With no `wording`, the question is the brief one.
Prompt prompt_of(const BatchSolver& solver, const PromptTemplate* wording);

}  // namespace gridwalk::boggle
