// A task's lines, made a run at a time as Python asks for them, so that no thread is left running.
// One thread at a time, with the GIL.
#pragma once

#include <exception>
#include <memory>
#include <string>

#include "engine/run/job/split.h"
#include "engine/run/pipeline/batch_reader.h"
#include "engine/run/pipeline/task.h"
#include "tools/python/native/objects.h"

namespace gridwalk::python {

class LineStream {
 public:
  // As for a Source.
  LineStream(std::unique_ptr<Task> task, int threads, std::unique_ptr<RecordReader> reader,
             const Share& share);

  // There are so many more records. Returns the index of the first.
  std::uint64_t extend(std::uint64_t count) { return std::exchange(end_, end_ + count); }

  // The next lines, or none at the end. A failure waits until the lines before it are taken.
  py::bytes take();

  // After the end, the lines of the task's reduction, if it has one.
  py::bytes answer() const;

 private:
  void make_some(std::string& lines);

  std::unique_ptr<Task> task_;
  int threads_;
  std::unique_ptr<RecordReader> reader_;
  Source source_;
  std::uint64_t end_;
  std::uint64_t at_once_ = 1;
  Counts counts_;
  std::exception_ptr failure_;
};

// If it throws, `lines` has those before the fault.
Counts append_lines(Source& source, Task& task, int threads, std::string& lines);

}  // namespace gridwalk::python
