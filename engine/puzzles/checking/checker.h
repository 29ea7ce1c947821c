// What verify needs of a puzzle: a way to check one result line against a plain solver.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/puzzles/marking/marker.h"
#include "engine/records/record/record.h"
#include "engine/records/result_line.h"
#include "engine/rows/row_writer.h"
#include "engine/run/pipeline/task.h"

namespace gridwalk {

// What checking one line came to.
struct Findings {
  std::vector<std::string> faults;  // a sentence each; a line is wrong if it has any
  std::string_view unchecked;       // why some of the line could not be checked, or empty

  // Notes that the field is not what was `expected`.
  void mismatch(const ResultLine& line, Field field, std::string_view expected);

  // Passes a field that is absent.
  void check_number(const ResultLine& line, Field field, std::uint64_t expected);
};

// Belongs to one worker.
class Checker {
 public:
  virtual ~Checker() = default;

  // `record` is the puzzle of `line`, and is not bad. Returns why the line can have no verdict, or
  // nothing; that is valid until the next call.
  virtual std::string_view check(const Record& record, ResultLine& line, Findings& findings) = 0;

  // For a field of the last verdict that only this puzzle has.
  virtual void write(LineWriter& /*writer*/, Field /*field*/) const {}
};

// Shared by all threads.
struct Checks {
  std::function<std::unique_ptr<Checker>()> make_checker;
  Mark (*mark)(PromptRecord&);  // of a prompt's own answer
  std::vector<Field> fields;    // of a verdict, after `ok` and `faults`
  Settings settings;
};

// What is wrong, to follow "the path", or nothing if the cells are on the board, each touches the
// one before and none is used twice.
std::string path_fault(std::span<const Cell> path, Size size, Neighbours neighbours);

}  // namespace gridwalk
