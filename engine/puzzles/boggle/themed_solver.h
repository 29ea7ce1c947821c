// Solves boards whose records bring words of their own, which count as if they were listed. One a
// thread; its games must outlive it.
//
// Building the whole list anew for each board would take far longer than making the board. So a
// board is solved twice: with the list, and then with a list of only what was found and its own
// words.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/puzzles/boggle/batch_solver.h"

namespace gridwalk::boggle {

class ThemedSolver {
 public:
  // As for a BatchSolver. The filter selects nothing.
  ThemedSolver(const Game& game, Detail detail, Kernel kernel, bool keeps_text, Extra extra,
               BoardFilter filter);

  Outcome solve(const Record& record);

  const BatchSolver& answered() const { return *second_; }

  // Those of the record's words that neither list has, sorted.
  const std::vector<std::string>& theme_words() const { return theme_words_; }
  // Those that are phrases, which only say how to show a word.
  const std::vector<std::string>& spellings() const { return spellings_; }

 private:
  Detail detail_;
  Kernel kernel_;
  bool keeps_text_;
  Extra extra_;
  BoardFilter filter_;
  BatchSolver first_;
  std::optional<Game> game_;
  std::optional<Game> extra_game_;
  std::optional<BatchSolver> second_;
  std::vector<std::string> theme_words_;
  std::vector<std::string> spellings_;
};

}  // namespace gridwalk::boggle
