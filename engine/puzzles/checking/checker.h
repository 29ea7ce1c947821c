// What verify needs of a puzzle: a way to check one result line against a plain solver.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/puzzles/marking/marker.h"
#include "engine/run/row_worker.h"

namespace gridwalk {

// What checking one line came to.
struct Findings {
  std::vector<std::string> faults;  // a sentence each; a line is wrong if it has any
  std::string_view unchecked;       // why some of the line could not be checked, or empty

  // Notes that the field is not what was `expected`.
  void mismatch(const Row& line, std::string_view field, std::string_view expected);

  // Passes a field that is absent.
  void check_number(const Row& line, std::string_view field, std::uint64_t expected);
};

// The solver of verify. One a thread.
class Checker : public RecordSolver {
 public:
  // `mark` is for a prompt's own answer. `sample` is the share of the records to check; which they
  // are depends only on their indices.
  Checker(Mark (*mark)(const PromptRecord&), double sample) : mark_(mark), sample_(sample) {}
  virtual ~Checker() = default;

  Outcome next(RecordSource& records);

  // The fields of a verdict.
  static constexpr auto kOk = [](auto& self) {
    return self.is_unchecked() ? value::Null{} : Value(self.findings_.faults.empty());
  };
  static constexpr auto kFaults = [](auto& self) {
    return unless_empty({self.findings_.faults, "; "});
  };
  static constexpr auto kReason = [](auto& self) {
    return self.is_unchecked() ? self.findings_.unchecked : Value();
  };

 private:
  // `record` is the puzzle of `line`, and is not bad. Returns why the line can have no verdict, or
  // nothing; that is valid until the next call.
  virtual std::string_view check(const Record& record, const Row& line, Findings& findings) = 0;

  void check_answer_of_prompt(const RecordView& line);
  bool is_unchecked() const { return findings_.faults.empty() && !findings_.unchecked.empty(); }

  Mark (*mark_)(const PromptRecord&);
  double sample_;
  Findings findings_;
  PromptRecord prompt_;
  std::string error_line_;
};

// What is wrong, to follow "the path", or nothing if the cells are on the board, each touches the
// one before and none is used twice.
std::string path_fault(std::span<const Cell> path, Size size, Neighbours neighbours);

}  // namespace gridwalk
