// Writes a line for each answer of a puzzle's solver. One thread at a time.
#pragma once

#include "engine/output/line_writer.h"
#include "engine/solving/prompts.h"
#include "engine/solving/puzzle_task.h"
#include "engine/solving/record_solver.h"

namespace gridwalk {

// A Line has a `solver`, and can `write(writer, field)` and make a `prompt()` of its answer.
template <typename Line>
class LineWorker final : public Worker, Records {
 public:
  // For LineRecipe::make_worker. Each Line is made from the task and these, which outlive it.
  template <typename... Options>
  static auto maker(Options... options) {
    return [... kept = std::move(options)](const PuzzleTask& task) {
      return std::make_unique<LineWorker>(task, kept...);
    };
  }

  template <typename... Options>
  explicit LineWorker(const PuzzleTask& task, const Options&... options)
      : task_(task), supply_(task.make_supply()), line_(task, options...) {}

  void fill(Batch& batch) override {
    batch_ = &batch;
    while (line_.solver.next_is_quick() ? batch.has_room() : batch.wants_more()) {
      write(batch, line_.solver.next(*this));
      if (line_.solver.finish()) ++batch.counts.records;
    }
  }

  std::size_t records_in_hand() const override { return line_.solver.records_in_hand(); }
  void draft(Batch& batch) override { supply_->draft(batch); }
  void settle(Batch& batch) override { supply_->settle(batch); }

 private:
  std::size_t left() const override { return batch_->size - batch_->counts.records; }
  bool is_overdue() const override { return batch_->deadline.has_passed(); }
  bool is_abandoned() const override { return batch_->abandoned(); }
  const Record& at(std::size_t i) override {
    return supply_->record(*batch_, batch_->counts.records + i);
  }

  void write(Batch& batch, const Outcome& outcome) {
    const LineLabel label{batch.first_index + batch.counts.records, outcome.id};
    LineWriter writer(task_.format(), batch.lines);
    if (!outcome.error.empty()) return writer.error_line(label, batch.note_error(outcome.error));
    const std::size_t start = batch.lines.size();
    writer.line(label, [&](Field field) { line_.write(writer, field); });
    if (outcome.undecided) ++batch.counts.undecided;
    if (task_.prompts()) wrap_in_prompt(batch.lines, start, line_.prompt());
  }

  const PuzzleTask& task_;
  std::unique_ptr<Supply> supply_;
  Line line_;
  Batch* batch_ = nullptr;
};

}  // namespace gridwalk
