// What each puzzle's batch solver is to a front: records in, and answers out in the same order.
// One solver a thread.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "engine/records/record/record.h"

namespace gridwalk {

// Those that a solver has not finished.
class Records {
 public:
  virtual ~Records() = default;

  virtual std::size_t left() const = 0;

  // Valid until the next call. Throws UsageError, every time, for one that cannot be generated.
  virtual const Record& at(std::size_t i) = 0;

  virtual bool is_overdue() const { return false; }    // so slow work should not be begun
  virtual bool is_abandoned() const { return false; }  // so it need not be ended
  virtual std::uint64_t bar() const { return 0; }      // an answer that ranks lower is not wanted
};

struct Outcome {
  std::string_view id;     // the record's
  std::string_view error;  // if there is one, there is no answer
  bool undecided = false;
};

class RecordSolver {
 public:
  virtual ~RecordSolver() = default;

  // Moves to the next answer, which the solver's own functions then show. A record must be left.
  virtual Outcome next(Records& records) = 0;

  // Lets go of that answer. True if it was its record's last.
  virtual bool finish() { return true; }

  // Begun and not finished. They must still be there at the next call.
  virtual std::size_t records_in_hand() const { return 0; }

  // If so, a front need not look at its clock first.
  virtual bool next_is_quick() const { return false; }
};

}  // namespace gridwalk
