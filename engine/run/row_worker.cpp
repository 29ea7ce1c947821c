#include "engine/run/row_worker.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/records/json/json_text.h"
#include "engine/records/record/messages.h"
#include "engine/run/reduce/summary.h"
#include "engine/run/reduce/top_lines.h"

namespace gridwalk {
namespace {

std::string_view name_of(Format format) { return kFormatNames[static_cast<std::size_t>(format)]; }

void check_sink(const Sink& sink, bool keeps) {
  refuse_together(sink.top && sink.summary, "top", "summary");
  refuse_together((sink.top || sink.summary) && sink.word_counts, sink.top ? "top" : "summary",
                  "word_counts");
  if (sink.summary || sink.word_counts) {
    const std::string name = option_name(sink.summary ? "summary" : "word_counts");
    if (sink.format == Format::kText || (sink.summary && sink.is_table())) {
      throw UsageError(sink.summary ? "summary" : "word_counts",
                       fmt::format("it cannot be written with {} {}", option_name("format"),
                                   name_of(sink.format)));
    }
    constexpr std::string_view kIdle = "{} has no effect on the lines of {}";
    if (sink.word_counts && sink.fields) log_warning(kIdle, option_name("fields"), name);
    if (keeps) log_warning(kIdle, option_name("keep"), name);
  }
  if (sink.format == Format::kText && keeps) {
    throw UsageError("keep",
                     "a drawing has no place for it; choose another " + option_name("format"));
  }
}

StoredSettings settings_of(const Schema& schema, const Sink& sink, const StoredSettings& own) {
  StoredSettings settings{{"fields", schema.names()},
                          {"format", std::string(name_of(sink.format))}};
  std::vector<std::string> kept;
  for (const Column& column : schema.kept) kept.push_back(json_string(column.name));
  if (!kept.empty()) settings.emplace_back("kept columns", fmt::to_string(fmt::join(kept, ",")));
  add_settings(settings, own);
  if (sink.top) settings.emplace_back("top", std::to_string(*sink.top));
  if (sink.summary) settings.emplace_back("summary", "yes");
  if (sink.word_counts) settings.emplace_back("word counts", "yes");
  return settings;
}

}  // namespace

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
      return batch.raw.layout ? batch.raw[batch.counts.records].line : Value();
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
  } else if (const RawRecord raw = batch.raw[batch.counts.records];
             !raw.refused && !Doubt::was_warned(*batch.raw.layout, kNothingToKeepBit)) {
    const std::string doubt = fmt::format("has no {} for ", excerpt(column.name));
    Doubt{kNothingToKeepBit, doubt, "keep"}.warn(*batch.raw.layout, raw.line);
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

void RowSpec::allow(std::string_view option, std::optional<Use> use) {
  for (FieldInfo& field : fields) {
    if (field.needs == option) field = {field.name, use.value_or(field.use)};
  }
}

Task row_task(RowSpec rows, Source source, const Sink& sink, Machine machine) {
  check_sink(sink, !source.input.keep.empty());
  Schema schema(with_common_fields(rows.fields, !source.count),
                sink.word_counts ? std::nullopt : sink.fields, source.input.keep, sink.is_table());
  if (sink.format == Format::kText) {
    for (const char* const field : {"index", "board"}) schema.require(field);
  }
  if (rows.complete) rows.complete(schema, sink);

  Task task{std::move(source), machine, settings_of(schema, sink, rows.settings)};
  task.writer = sink.writer_for(schema);
  // The solver makes only the fields that a reduction reads.
  if (sink.top) {
    task.reduction = std::make_shared<TopLines>(*sink.top, task.header());
  } else if (sink.summary) {
    schema.columns = Summary::columns_for(schema);
    task.reduction = std::make_shared<Summary>(sink, schema.names());
  } else if (sink.word_counts) {
    schema.columns = Schema(rows.counted_words.fields).columns;
    task.reduction = make_word_table(sink, rows.counted_words);
  }
  task.make_worker = [rows = std::move(rows), schema = std::move(schema), input = task.source.input,
                      machine] {
    return rows.make_worker(
        schema, machine.kernel,
        rows.make_source ? rows.make_source() : std::make_unique<RecordSource>(input));
  };
  return task;
}

}  // namespace gridwalk
