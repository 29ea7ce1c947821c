// Any command for Python. Its rows are made some at a time as they are asked for, so that no thread
// is left running. One thread at a time, which has the GIL.
#pragma once

#include "engine/run/pipeline/pipeline.h"
#include "tools/options/invocation.h"
#include "tools/python/native/module.h"

namespace gridwalk::python {

// Makes `call` that of a function. A query that `is_fed` gets its boards from the caller.
void declare_run(const std::string& function, const py::dict& keywords, bool is_fed,
                 Invocation& call);

class SteppedRun {
 public:
  // The first step ends after `first_seconds`, and later ones take longer.
  SteppedRun(Invocation& call, double first_seconds);

  const Task& task() const { return task_; }
  std::uint64_t end_index() const { return end_; }

  // `boards` counts from 0, and must last until their rows are taken.
  void feed(CallerBoards boards, std::size_t count);

  // Gives `take`, which gets no GIL, the next rows: about `most_bytes` of them, or fewer if they
  // are slow. False at the end. A failure waits until the rows before it are taken.
  bool step(std::size_t most_bytes, const TakeText& take);

  // Those of a reduction, for the records so far.
  void write_ending(const TakeText& take) const;

 private:
  Task task_;
  CarrierPool pool_;
  std::optional<BatchReader> reader_;
  CallerBoards fed_;
  std::uint64_t end_ = 0;
  double seconds_;
  Counts counts_;
  std::exception_ptr failure_;
};

}  // namespace gridwalk::python
