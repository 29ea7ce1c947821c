// A Boggle board as a question for a model. The wording is a promise to users.
#pragma once

#include "engine/puzzles/boggle/batch_solver.h"
#include "engine/puzzles/boggle/puzzle.h"
#include "engine/puzzles/generating/prompts.h"

namespace gridwalk::boggle {

// `game` has the words that the order asks for.
PromptForm prompt_form(const Game& game, const Order& order);

// Of the solver's answer.
Prompt prompt_of(const BatchSolver& solver, const PromptTemplate& wording);

// Finds the words of a board that its prompt accepts but must not show. One a thread; it borrows
// their game.
class HiddenWords {
 public:
  HiddenWords(const Game& hidden, Kernel kernel)
      : game_(hidden), reader_(hidden), solver_(hidden.lexicon(), kernel) {}

  // Of their match keys. They are one text, since a list that is mostly empty would have no type
  // in a table.
  std::string hashes_on(const BatchSolver& solved);

 private:
  const Game& game_;
  BoardReader reader_;
  Solver solver_;
  Board board_;
  Answer answer_;
};

}  // namespace gridwalk::boggle
