// The program's exit codes, and the one place that turns a failure into one.
#pragma once

#include <string>

namespace gridwalk {

constexpr int kExitAnswered = 0;
constexpr int kExitProblems = 1;  // finished, but a record is bad, undecided or wrong
constexpr int kExitUsage = 2;
constexpr int kExitMidway = 3;
constexpr int kExitSignal = 128;  // plus its number

struct Ending {
  int code = kExitAnswered;
  std::string message;  // empty when there is nothing to complain of
};

// Only inside a catch block.
Ending ending_of_current_exception();

}  // namespace gridwalk
