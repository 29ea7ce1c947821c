// A solver on the pipeline: records from a source, through the solver, to rows for a sink.
#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "engine/run/pipeline/task.h"
#include "engine/run/record_source.h"

namespace gridwalk {

// What a command's rows can hold, and how they are made. rows_of() makes one of a solver.
struct RowSpec {
  std::vector<FieldInfo> fields;
  std::function<std::unique_ptr<Worker>(const Schema&, Kernel, std::unique_ptr<RecordSource>)>
      make_worker;
  StoredSettings settings{};
  // Adds the fields that the rows must have, whichever were chosen.
  std::function<void(Schema&, const Sink&)> complete{};
  CountedWords counted_words{};
  // If the records are generated.
  std::function<std::unique_ptr<RecordSource>()> make_source{};

  // Offers the fields that need this option.
  void allow(std::string_view option, std::optional<Use> use = std::nullopt);
};

// Throws UsageError for a field, or a sink, that these rows cannot have.
Task row_task(RowSpec rows, Source source, const Sink& sink, Machine machine);

// One field of a solver's rows. With that row in its puzzle's table, it reaches every sink.
template <typename Solver>
struct Field {
  std::string_view name;
  FieldType type;
  Value (*get)(Solver&);  // of the current answer; null for one that the run provides
  Use use = Use::kDefault;
  std::string_view needs{};
};

// Makes a row of each of a solver's answers, on one thread at a time. This part is the same for
// every solver. It borrows the schema.
class RowWorkerBase : public Worker {
 public:
  RowWorkerBase(const Schema& schema, std::unique_ptr<RecordSource> records);

  void draft(Batch& batch) override { records_->draft(batch); }
  void settle(Batch& batch) override { records_->settle(batch); }

 protected:
  using Places = std::vector<std::pair<std::size_t, const Column*>>;  // in the row

  // Counts the outcome, reports a bad record, and returns whether the sink wants a row.
  bool wants_row(const Outcome& outcome, Batch& batch) {
    if (!outcome.error.empty()) [[unlikely]] {
      give_error(outcome, batch);
      return false;
    }
    batch.counts.undecided += outcome.is_undecided ? 1 : 0;
    batch.counts.wrong += outcome.is_wrong ? 1 : 0;
    return !outcome.is_skipped && outcome.rank >= batch.sink->bar();
  }

  // Once the solver's own values are in the row.
  void give_row(const Outcome& outcome, Batch& batch);

  std::unique_ptr<RecordSource> records_;
  Row row_;
  Places own_;  // the solver's columns

 private:
  void give_error(const Outcome& outcome, Batch& batch);
  Value value_of(const Column& column, const Outcome& outcome);

  const Schema& schema_;
  Places provided_;
};

template <typename Solver>
class RowWorker final : public RowWorkerBase {
 public:
  RowWorker(std::span<const Field<Solver>> table, const auto& make_solver, const Schema& schema,
            Kernel kernel, std::unique_ptr<RecordSource> records)
      : RowWorkerBase(schema, std::move(records)), solver_(make_solver(schema, kernel)) {
    for (const auto& [place, column] : own_) {
      const auto field = std::ranges::find(table, column->name, &Field<Solver>::name);
      getters_.emplace_back(&row_.members()[place].value, field->get);
    }
  }

  void fill(Batch& batch) override {
    records_->turn_to(batch);
    while (solver_.next_is_quick() ? batch.has_room() : batch.wants_more()) {
      const Outcome outcome = solver_.next(*records_);
      if (wants_row(outcome, batch)) {
        // Made in place: copying a value that was just stored stalls the CPU.
        for (const auto& [value, get] : getters_) new (value) Value(get(solver_));
        give_row(outcome, batch);
      }
      if (solver_.finish()) ++batch.counts.records;
    }
  }

  std::size_t records_in_hand() const override { return solver_.records_in_hand(); }

 private:
  Solver solver_;
  std::vector<std::pair<Value*, Value (*)(Solver&)>> getters_;
};

template <typename Solver, std::size_t kCount>
std::vector<FieldInfo> fields_in(const std::array<Field<Solver>, kCount>& table) {
  std::vector<FieldInfo> fields;
  fields.reserve(kCount);
  for (const Field<Solver>& field : table)
    fields.push_back({field.name, field.type, field.use, field.needs});
  return fields;
}

// `make_solver(schema, kernel)` gives each worker's solver, which may borrow what it has captured.
// It borrows the table.
template <typename Solver, std::size_t kCount, typename MakeSolver>
RowSpec rows_of(const std::array<Field<Solver>, kCount>& table, StoredSettings settings,
                MakeSolver make_solver) {
  return {
      fields_in(table),
      [&table, make = std::move(make_solver)](const Schema& schema, Kernel kernel, auto records) {
        return std::make_unique<RowWorker<Solver>>(table, make, schema, kernel, std::move(records));
      },
      std::move(settings)};
}

}  // namespace gridwalk
