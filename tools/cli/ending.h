// How the program ends: its exit codes, and SIGINT, SIGTERM and SIGHUP as a request to stop, so
// that a run can save its work.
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

// A broken pipe or a file size limit then comes back from write() as an error.
void ignore_write_signals();

// The first such signal stops the main thread's work. If the process has not ended half a second
// later, it makes a sudden exit. Call this before opening anything that should not be left behind.
void catch_stop_signals();

// Makes that half a second four.
void allow_a_slow_stop();

// During a sudden exit, before a write to a pipe whose reader may have stalled: the process ends in
// a moment regardless.
void limit_last_writes();

// Zero if none came.
int caught_signal();

// What the log and the report say of it.
std::string stop_message();

}  // namespace gridwalk
