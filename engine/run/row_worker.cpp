#include "engine/run/row_worker.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/records/json/json_text.h"
#include "engine/run/reduce/summary.h"
#include "engine/run/reduce/top_lines.h"

namespace gridwalk {
namespace {

std::string_view name_of(Format format) { return kFormatNames[static_cast<std::size_t>(format)]; }

// A column that is kept under a name may serve a group of that name.
void check_sink(const Sink& sink, const std::vector<KeptKey>& keep) {
  const bool keeps = std::ranges::any_of(keep, [&](const KeptKey& key) {
    return std::ranges::count(sink.by, key.new_name, &KeptKey::name) == 0;
  });
  refuse_without(!sink.by.empty() && !sink.summary, "by", "summary");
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

// Each is the kept column of its name, or else the field, or else a key of the input.
void add_groups(const Sink& sink, std::span<const FieldInfo> offered, bool is_generated,
                Schema& schema, std::vector<KeptKey>& keep) {
  for (const KeptKey& by : sink.by) {
    const auto kept = std::ranges::find(schema.kept, by.name, &Column::name);
    const bool is_field = std::ranges::any_of(offered, [&](const FieldInfo& field) {
      return field.name == by.name && field.needs.empty() && field.use != Use::kInternal;
    });
    if (kept != schema.kept.end()) {
      schema.groups.push_back(*kept);
    } else if (is_field) {
      schema.groups.push_back(Column::named(by.name));
    } else if (is_generated) {
      throw UsageError("by", fmt::format("there is no field '{}' here", by.name));
    } else {
      schema.groups.push_back({by.name, Column::Kind::kKept, keep.size()});
      keep.push_back(by);
    }
  }
}

// As a job stores them.
std::string kept_names(const std::vector<Column>& columns, const std::vector<KeptKey>& keep) {
  std::vector<std::string> names;
  for (const Column& column : columns) {
    const std::string& key =
        column.kind == Column::Kind::kKept ? keep[column.place].name : column.name;
    names.push_back(json_string(key) + (key == column.name ? "" : "=" + json_string(column.name)));
  }
  return fmt::to_string(fmt::join(names, ","));
}

StoredSettings settings_of(const Schema& schema, const std::vector<KeptKey>& keep, const Sink& sink,
                           const StoredSettings& own) {
  StoredSettings settings{{"fields", schema.names()},
                          {"format", std::string(name_of(sink.format))}};
  if (!schema.kept.empty()) settings.emplace_back("kept columns", kept_names(schema.kept, keep));
  add_settings(settings, own);
  if (!schema.groups.empty()) {
    settings.emplace_back("groups", kept_names(schema.groups, keep));
    settings.emplace_back(kGroupNamesSetting, group_names_json(sink.by));
  }
  if (sink.top) settings.emplace_back("top", std::to_string(*sink.top));
  if (sink.summary) settings.emplace_back("summary", "yes");
  if (sink.word_counts) settings.emplace_back("word counts", "yes");
  return settings;
}

}  // namespace

RowWorkerBase::RowWorkerBase(const Schema& schema, std::unique_ptr<RecordSource> records)
    : records_(std::move(records)), schema_(schema) {
  for (const auto* const columns : {&schema.columns, &schema.kept, &schema.groups}) {
    for (const Column& column : *columns) {
      if (column.kind != Column::Kind::kError) {
        (column.kind == Column::Kind::kOwn ? own_ : provided_)
            .emplace_back(row_.members().size(), &column);
      }
      row_.add(columns == &schema.groups ? std::string_view() : column.name, {});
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
    case Column::Kind::kTitle:
    case Column::Kind::kClue:
      return records_->caption(column.name);
    case Column::Kind::kKept:
      return records_->kept(column.place);
    default:
      return {};
  }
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
    row.add(is_taken ? std::string_view() : std::string_view(column.name),
            value_of(column, outcome));
  }
  for (const Column& column : schema_.groups) row.add({}, value_of(column, outcome));
  batch.sink->take_error(row, outcome.error_key, batch);
}

void RowSpec::allow(std::string_view option, std::optional<Use> use) {
  for (FieldInfo& field : fields) {
    if (field.needs == option) field = {field.name, field.type, use.value_or(field.use)};
  }
}

Task row_task(RowSpec rows, Source source, const Sink& sink, Machine machine) {
  check_sink(sink, source.input.keep);
  const std::vector<FieldInfo> offered = with_common_fields(rows.fields, !source.count);
  Schema schema(offered, sink.word_counts ? std::nullopt : sink.fields, source.input.keep,
                sink.is_table());
  if (sink.format == Format::kText) {
    for (const char* const field : {"index", "board"}) schema.require(field);
  }
  if (rows.complete) rows.complete(schema, sink);
  add_groups(sink, offered, source.count && rows.make_source, schema, source.input.keep);
  schema.take_types(offered);

  const StoredSettings settings = settings_of(schema, source.input.keep, sink, rows.settings);
  Task task{std::move(source), machine, settings};
  task.writer = sink.writer_for(schema);
  // The solver makes only the fields that a reduction reads.
  if (sink.top) {
    task.make_reduction = [count = *sink.top, header = task.header()] {
      return std::make_shared<TopLines>(count, header);
    };
  } else if (sink.summary) {
    // Only a row's own verdict shows which group has an undecided search.
    if (!sink.by.empty() && std::ranges::count(offered, "found", &FieldInfo::name) > 0)
      schema.require("found");
    schema.columns = Summary::columns_for(schema);
    task.make_reduction = [sink, schema] { return std::make_shared<Summary>(sink, schema); };
    for (const Column& group : schema.groups) {
      if (group.kind == Column::Kind::kOwn) schema.require(group.name);
    }
  } else if (sink.word_counts) {
    schema.columns = Schema(rows.counted_words.fields).columns;
    task.make_reduction = std::bind_front(make_word_table, sink, rows.counted_words);
  }
  if (task.make_reduction) task.reduction = task.make_reduction();
  task.make_worker = [rows = std::move(rows), schema = std::move(schema), input = task.source.input,
                      machine] {
    return rows.make_worker(
        schema, machine.kernel,
        rows.make_source ? rows.make_source() : std::make_unique<RecordSource>(input));
  };
  return task;
}

}  // namespace gridwalk
