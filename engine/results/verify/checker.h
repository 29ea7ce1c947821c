// What verify needs of a puzzle: a way to check one result line against a plain solver.
#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "engine/input/record/record.h"
#include "engine/puzzles/boggle/game.h"
#include "engine/puzzles/regions/batch_solver.h"
#include "engine/puzzles/search/puzzle.h"
#include "engine/results/result_line.h"
#include "engine/results/verify/findings.h"

namespace gridwalk {

// Belongs to one worker.
class Checker {
 public:
  virtual ~Checker() = default;

  // `record` is the puzzle of `line`, and is not bad. Returns why the line can have no verdict, or
  // nothing; that is valid until the next call.
  virtual std::string_view check(const Record& record, ResultLine& line, Findings& findings) = 0;
};

// Shared by all threads.
struct Checks {
  std::function<std::unique_ptr<Checker>()> make_checker;
  Field answer;               // the field that the answer to a prompt stands for
  std::vector<Field> fields;  // of a verdict, after `ok` and `faults`
  Settings settings;
};

Checks boggle_checks(const SharedGame& game);
Checks search_checks(const SearchOptions& options);
Checks regions_checks(const RegionsSymbols& symbols);

}  // namespace gridwalk
