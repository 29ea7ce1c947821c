// A command's rows as the buffers of Arrow arrays, and the boards of an Arrow table. The columns
// that a query keeps never come here: each row says which record it answers, and Python copies
// them.
#include <pybind11/stl.h>

#include "engine/rows/column_batch.h"
#include "tools/python/native/arrow_column.h"
#include "tools/python/native/stepped_run.h"

namespace gridwalk::python {
namespace {

// No keyword can have these names, which are not UTF-8.
constexpr const char* kRecordKey =
    "\xff"
    "record";
constexpr const char* kIdKey =
    "\xff"
    "id";

// The records of one batch of a table. Any thread may read it.
class TableRecords {
 public:
  // `columns` are by their roles: board, word, words, bonus, and the places of the kept ones.
  TableRecords(const py::dict& columns, const InputOptions& input, std::uint64_t first_index)
      : input_(input), first_index_(first_index) {
    const auto column_of = [&](const py::object& role) {
      return columns.contains(role) ? std::make_unique<ArrowColumn>(columns[role].cast<py::tuple>())
                                    : nullptr;
    };
    board_ = column_of(py::str("board"));
    word_ = column_of(py::str("word"));
    words_ = column_of(py::str("words"));
    bonus_ = column_of(py::str("bonus"));
    for (std::size_t i = 0; i < input.keep.size(); ++i) kept_.push_back(column_of(py::int_(i)));
  }

  CallerBoard operator[](std::size_t row) const {
    const bool has_bonus = bonus_ && !bonus_->is_null(row);
    const bool is_plain = board_->is_text(row) && (!word_ || word_->is_text(row)) && !words_ &&
                          (!has_bonus || bonus_->is_text(row));
    if (!is_plain) return {as_json(row), {}, {}, BoardForm::kJson, input_.size, &value_of_};
    return {board_->text(row),
            word_ ? std::optional(word_->text(row)) : std::nullopt,
            has_bonus ? bonus_->text(row) : std::string_view(),
            BoardForm::kString,
            input_.size,
            &value_of_};
  }

 private:
  // The reader of JSON knows what lists and nulls mean. The text lasts until this thread's next.
  std::string_view as_json(std::size_t row) const {
    thread_local Buffer json;
    json.release();
    const auto add = [&](std::string_view key, const std::unique_ptr<ArrowColumn>& column) {
      if (!column) return;
      json.append(json.empty() ? '{' : ',');
      append_json_string(json, key);
      json.append(':');
      column->append_as_json(row, json);
    };
    add(input_.board_column, board_);
    add(input_.word_column, word_);
    add("words", words_);
    add("bonus", bonus_);
    json.append('}');
    return json.view();
  }

  Value kept(std::uint64_t index, std::size_t place) const {
    if (input_.keep[place].name == kRecordKey) return index;
    const ArrowColumn* const column = kept_[place].get();
    const std::size_t row = index - first_index_;
    return column != nullptr && column->is_text(row) ? Value(column->text(row)) : value::Null{};
  }

  const InputOptions& input_;
  std::uint64_t first_index_;
  std::unique_ptr<ArrowColumn> board_, word_, words_, bonus_;
  std::vector<std::unique_ptr<ArrowColumn>> kept_;  // only those of groups are there
  std::function<Value(std::uint64_t, std::size_t)> value_of_ =
      std::bind_front(&TableRecords::kept, this);
};

// One thread at a time.
class TableRun {
 public:
  // A query `has_ids` if its table does.
  TableRun(const std::string& function, const py::dict& keywords, bool has_ids)
      : is_query_(function.starts_with("Query")), table_has_ids_(has_ids) {
    constexpr double kFirstSeconds = 0.25;  // small batches make poor row groups
    Invocation call;
    declare_run(function, keywords, is_query_, call);
    Sink& sink = call.sink;
    has_ids_ = has_ids || sink.fields || call.options.has("requests");
    is_aggregate_ = sink.summary || sink.word_counts;
    has_records_ = is_query_ && !is_aggregate_ && (has_ids || !call.source.input.keep.empty());
    if (is_query_) add_own_keys(sink, call.source.input.keep);
    // A reduction's writer is made last, and its columns are the table's.
    sink.make_writer = [this](const Schema& schema) {
      choose_columns(schema);
      return row_packer(packed_);
    };
    run_ = std::make_unique<SteppedRun>(call, kFirstSeconds);
    batch_.emplace(packed_);
  }

  // A tuple for each: its name, the kind of its items, the depth of its lists, its members, and the
  // column of the input that it comes from, or None.
  py::list columns() const { return described(columns_); }

  // The names of the input's columns, by their roles.
  py::dict roles() const {
    const InputOptions& input = run_->task().source.input;
    py::dict roles(py::arg("board") = input.board_column);
    if (input.cells.has_bonus) roles["bonus"] = "bonus";
    if (input.cells.has_words) {
      roles["word"] = input.word_column;
      if (input.word_column != "words") roles["words"] = "words";
    }
    for (const Column& column : columns_) {
      if (is_aggregate_ && column.kind == Column::Kind::kKept)
        roles[py::int_(column.place)] = source_of(column);
    }
    return roles;
  }

  bool is_aggregate() const { return is_aggregate_; }
  bool has_records() const { return has_records_; }

  void feed(const py::dict& columns, std::size_t count) {
    const auto& records = records_.emplace(columns, run_->task().source.input, run_->end_index());
    run_->feed([&records](std::uint64_t row) { return records[row]; }, count);
  }

  // The number of the next rows, which is zero at the end, and their buffers.
  py::tuple take() {
    constexpr std::size_t kMostBytes = std::size_t{32} << 20;
    run_->step(kMostBytes, std::bind_front(&ColumnBatch::add, &*batch_));
    return taken();
  }

  // Those of a reduction, for the records so far.
  py::tuple rest() {
    Buffer padded;
    run_->write_ending([&](std::string_view row) {
      padded.clear();
      padded.append(row);
      batch_->add(padded.view());
    });
    return taken();
  }

 private:
  void add_own_keys(Sink& sink, std::vector<KeptKey>& keep) const {
    if (has_records_) keep.push_back({kRecordKey, kRecordKey});
    for (KeptKey& by : sink.by) {
      if (by.name == "id" && table_has_ids_) keep.push_back({"id", by.name = kIdKey});
    }
  }

  void choose_columns(const Schema& schema) {
    columns_ = schema.columns;
    std::erase_if(columns_, [this](const Column& column) {
      return column.kind == Column::Kind::kId && !has_ids_;
    });
    std::ranges::copy_if(schema.kept, std::back_inserter(columns_),
                         [](const Column& column) { return column.name != kRecordKey; });
    if (is_aggregate_ && std::ranges::count(columns_, "index", &Column::name) == 0)
      columns_.push_back(Column::of_type("index", field::kInteger));  // of a bad record
    if (std::ranges::count(columns_, "error", &Column::name) == 0)
      columns_.push_back(Column::of_type("error", field::kText));
    packed_.clear();
    std::ranges::remove_copy_if(
        columns_, std::back_inserter(packed_),
        [this](const Column& column) { return is_of_table(column) && !is_aggregate_; });
    if (has_records_) packed_.push_back(Column::of_type(kRecordKey, field::kInteger));
  }

  bool is_of_table(const Column& column) const {
    return is_query_ && (column.kind == Column::Kind::kKept ||
                         (column.kind == Column::Kind::kId && table_has_ids_));
  }

  std::string source_of(const Column& column) const {
    return column.kind == Column::Kind::kId ? "id"
                                            : run_->task().source.input.keep[column.place].name;
  }

  py::list described(const std::vector<Column>& columns) const {
    constexpr std::array kItems{"string", "bool", "int32", "int64", "double", "struct"};
    py::list all;
    for (const Column& column : columns) {
      all.append(
          py::make_tuple(column.name, kItems.at(static_cast<std::size_t>(column.type.item)),
                         column.type.depth, described(column.members),
                         is_of_table(column) ? std::optional(source_of(column)) : std::nullopt));
    }
    return all;
  }

  py::tuple taken() {
    const std::size_t rows = batch_->rows();
    py::list buffers;
    for (SharedBytes& buffer : batch_->take()) buffers.append(std::move(buffer));
    return py::make_tuple(rows, buffers);
  }

  bool is_query_;
  bool table_has_ids_;
  bool has_ids_ = false;         // as a column, if that is among the fields
  bool is_aggregate_ = false;    // its rows are not those of single records
  bool has_records_ = false;     // a last column has the index of each row's record
  std::vector<Column> columns_;  // of the table
  std::vector<Column> packed_;   // those that are made here
  std::unique_ptr<SteppedRun> run_;
  std::optional<TableRecords> records_;
  std::optional<ColumnBatch> batch_;
};

}  // namespace

void bind_tables(py::module_& module) {
  py::class_<SharedBytes>(module, "Memory", py::buffer_protocol())
      .def_buffer([](const SharedBytes& bytes) {
        return py::buffer_info(reinterpret_cast<const std::uint8_t*>(bytes.owner.get()),
                               static_cast<py::ssize_t>(bytes.size));
      });
  py::class_<TableRun>(module, "TableRun")
      .def(py::init<const std::string&, const py::dict&, bool>())
      .def_property_readonly("columns", &TableRun::columns)
      .def_property_readonly("roles", &TableRun::roles)
      .def_property_readonly("is_aggregate", &TableRun::is_aggregate)
      .def_property_readonly("has_records", &TableRun::has_records)
      .def("feed", &TableRun::feed)
      .def("take", &TableRun::take)
      .def("rest", &TableRun::rest);
}

}  // namespace gridwalk::python
