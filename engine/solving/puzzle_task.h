// What the three puzzle tasks share: an origin of records, a line format, and error lines.
#pragma once

#include <memory>
#include <string_view>

#include "core/kernel.h"
#include "engine/output/line_writer.h"
#include "engine/solving/origin.h"

namespace gridwalk {

struct TaskOptions {
  std::unique_ptr<Origin> origin;
  FormatOptions format;
  bool prompts = false;  // wrap each line in a question and its answer
  Kernel kernel = Kernel::kPortable;
};

class PuzzleTask : public Task {
 public:
  Settings settings() const final;
  std::string header() const final { return format_.header(); }
  bool keeps_memory() const final { return options_.origin->keeps_memory(); }
  void recall(std::string_view journal) final { options_.origin->recall(journal); }

  const LineFormat& format() const { return format_; }
  bool prompts() const { return options_.prompts; }
  Kernel kernel() const { return options_.kernel; }
  std::unique_ptr<Supply> make_supply() const { return options_.origin->make_supply(); }

 protected:
  // `own` are the task's usual fields after index, id and board.
  PuzzleTask(TaskOptions options, const std::vector<Field>& own, std::vector<Field> on_request);

  virtual Settings own_settings() const = 0;

 private:
  TaskOptions options_;
  LineFormat format_;
};

class PuzzleWorker : public Worker {
 public:
  void draft(Batch& batch) final { supply_->draft(batch); }
  void settle(Batch& batch) final { supply_->settle(batch); }

 protected:
  explicit PuzzleWorker(const PuzzleTask& task)
      : format_(task.format()), supply_(task.make_supply()) {}

  const LineFormat& format() const { return format_; }
  const Record& record(Batch& batch, std::size_t i) { return supply_->record(batch, i); }

  // Of the record that the batch has got to.
  static LineLabel label(const Batch& batch, std::string_view id) {
    return {batch.first_index + batch.counts.records, id};
  }

  // Writes that record's error line, and counts it.
  void write_error(Batch& batch, std::string_view id, std::string_view error) const;

 private:
  const LineFormat& format_;
  std::unique_ptr<Supply> supply_;
};

}  // namespace gridwalk
