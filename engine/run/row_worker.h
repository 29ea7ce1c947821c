// Makes a line, or a note, of each answer of a puzzle's solver. One thread at a time.
#pragma once

#include "engine/puzzles/solving/note_taker.h"
#include "engine/puzzles/solving/record_solver.h"
#include "engine/rows/row_writer.h"
#include "engine/run/row_task.h"

namespace gridwalk {

// A Line has a `solver`, and these for its answer:
//   is_selected()               whether the user wants it
//   write(writer, field), prompt(wording)
//   number(field)               of a field that a summary has; that of kRank ranks the line
//   note_words(counter, notes)  the words that were found, by their ids or as texts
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
      : task_(task),
        supply_(task.make_supply()),
        line_(task, options...),
        redraw_(task.make_redraw()),
        note_taker_(task) {}

  void fill(Batch& batch) override {
    batch_ = &batch;
    while (line_.solver.next_is_quick() ? batch.has_room() : batch.wants_more()) {
      take(batch, line_.solver.next(*this));
      if (line_.solver.finish()) ++batch.counts.records;
    }
    note_taker_.empty_into(batch.notes);
  }

  std::size_t records_in_hand() const override { return line_.solver.records_in_hand(); }
  void draft(Batch& batch) override { supply_->draft(batch); }
  void settle(Batch& batch) override { supply_->settle(batch); }

 private:
  std::size_t left() const override { return batch_->size - batch_->counts.records; }
  bool is_overdue() const override { return batch_->deadline.has_passed(); }
  bool is_abandoned() const override { return batch_->abandoned(); }
  std::uint64_t bar() const override { return task_.bar(); }
  const Record& at(std::size_t i) override {
    return supply_->record(*batch_, batch_->counts.records + i);
  }

  void take(Batch& batch, const Outcome& outcome) {
    if (!outcome.error.empty()) return write_error(batch, outcome);
    if (outcome.undecided) {
      ++batch.counts.undecided;
    } else if (!line_.is_selected()) {
      return;
    }
    if (task_.reduces_to() == Reduce::kNothing) return write(batch, outcome);
    if (task_.reduces_to() == Reduce::kTop) return offer(batch, outcome);
    note_taker_.note(line_, index_in(batch), outcome.undecided, batch.notes);
  }

  void offer(Batch& batch, const Outcome& outcome) {
    const std::uint64_t rank = line_.number(Line::kRank);
    if (rank < bar()) return;
    const std::size_t start = batch.lines.size();
    write(batch, outcome);
    batch.notes.add_text(batch.lines.view().substr(start), rank);
    batch.lines.truncate(start);
  }

  void write(Batch& batch, const Outcome& outcome) {
    const std::size_t start = batch.lines.size();
    LineWriter writer(task_.format(), batch.lines);
    writer.line(label_of(batch, outcome), [&](Field field) {
      field == Field::kDifficulty ? task_.write_difficulty(writer, supply_->difficulty())
                                  : line_.write(writer, field);
    });
    if (task_.prompts()) {
      const PromptTemplate& wording = task_.wording();
      wrap_in_prompt(batch.lines, start, line_.prompt(wording), wording.form(), index_in(batch));
    }
    if (redraw_) redraw_(batch.lines, start);
  }

  void write_error(Batch& batch, const Outcome& outcome) {
    Buffer& lines = batch.place_of_errors();
    const std::size_t start = lines.size();
    LineWriter(task_.format(), lines)
        .error_line(label_of(batch, outcome), batch.note_error(outcome.error));
    if (redraw_) redraw_(lines, start);
  }

  static std::uint64_t index_in(const Batch& batch) {
    return batch.first_index + batch.counts.records;
  }

  LineLabel label_of(const Batch& batch, const Outcome& outcome) {
    LineLabel label{index_in(batch), outcome.id};
    if (task_.format().has_provenance()) supply_->describe(batch, batch.counts.records, label);
    return label;
  }

  const PuzzleTask& task_;
  std::unique_ptr<Supply> supply_;
  Line line_;
  Redraw redraw_;
  NoteTaker note_taker_;
  Batch* batch_ = nullptr;
};

}  // namespace gridwalk
