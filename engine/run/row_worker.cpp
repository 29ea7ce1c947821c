#include "engine/run/row_worker.h"

#include "engine/base/log.h"
#include "engine/records/record/messages.h"

namespace gridwalk {

RowWorkerBase::RowWorkerBase(const Schema& schema, std::unique_ptr<RecordSource> records)
    : records_(std::move(records)), schema_(schema) {
  for (const auto* const columns : {&schema.columns, &schema.kept}) {
    for (const Column& column : *columns) {
      const bool is_provided =
          column.kind != Column::Kind::kOwn && column.kind != Column::Kind::kError;
      if (is_provided) provided_.emplace_back(row_.members().size(), &column);
      row_.add(column.name, {});
    }
  }
}

inline Value RowWorkerBase::value_of(const Column& column, const Outcome& outcome) {
  const Batch& batch = records_->batch();
  switch (column.kind) {
    case Column::Kind::kIndex:
      return batch.index();
    case Column::Kind::kId:
      return outcome.id.empty() ? Value() : value::Json{outcome.id};
    case Column::Kind::kFile:
      return batch.raw.layout ? batch.raw.file_name() : Value();
    case Column::Kind::kLine:
      return batch.raw.layout ? batch.raw.spans[batch.counts.records].line : Value();
    case Column::Kind::kDifficulty:
      return records_->difficulty() ? kLevelNames[*records_->difficulty()]
                                    : std::string_view("none");
    default:
      return kept(column);
  }
}

Value RowWorkerBase::kept(const Column& column) {
  const Value found = records_->view().kept(column.name, column.place);
  if (found.is_present()) return found;
  const Batch& batch = records_->batch();
  if (!batch.raw.layout) {
    if (!std::exchange(has_warned_, true))
      log_warning("a record has no {} for {}", excerpt(column.name), option_name("keep"));
  } else if (const RecordSpan& span = batch.raw.spans[batch.counts.records];
             !span.refused && !Doubt::was_warned(*batch.raw.layout, kNothingToKeepBit)) {
    const std::string doubt = fmt::format("has no {} for ", excerpt(column.name));
    Doubt{kNothingToKeepBit, doubt, "keep"}.warn(*batch.raw.layout, span.line);
  }
  return value::Null{};
}

void RowWorkerBase::give_row(const Outcome& outcome, Batch& batch) {
  for (const auto& [place, column] : provided_) {
    new (&row_.members()[place].value) Value(value_of(*column, outcome));
  }
  batch.sink->take(row_, outcome.rank, batch);
}

// A kept column that has the name of one of these loses its name, but not its place in a table.
void RowWorkerBase::give_error(const Outcome& outcome, Batch& batch) {
  batch.count_error(outcome.error);
  Row row;
  for (const std::string_view name : {"index", "id", "error", "file", "line"}) {
    row.add(name, name == "error" ? outcome.error : value_of(Column::named(name), outcome));
  }
  for (const Column& column : schema_.kept) {
    const bool is_taken = Column::named(column.name).kind <= Column::Kind::kLine;
    row.add(is_taken ? std::string_view() : std::string_view(column.name), kept(column));
  }
  batch.sink->take_error(row, outcome.error_key, batch);
}

}  // namespace gridwalk
