// The writers of JSON Lines, CSV and TSV.
#include "engine/rows/row_writer.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <cmath>
#include <cstring>

#include "engine/base/csv_fields.h"
#include "engine/records/json/json_text.h"
#include "engine/records/record/record.h"
#include "engine/records/record_view.h"

namespace gridwalk {
namespace {

// Appends a value as JSON, or as the cell of a table.
template <bool kIsJson>
struct ValueText {
  Buffer& out;
  char delimiter = ',';

  void operator()(value::Absent /*unused*/) const {}
  void operator()(value::Null /*unused*/) const { out.append(kIsJson ? "null" : ""); }
  void operator()(value::Broken /*unused*/) const { (*this)(value::Null{}); }
  void operator()(bool truth) const { out.append(truth ? std::string_view("true") : "false"); }
  // In the fewest digits that read back as the same number.
  void operator()(double number) const { out.append(fmt::to_string(number)); }

  void operator()(std::uint64_t number) const {
    constexpr std::size_t kMostDigits = 20;
    char* const digits = out.room(kMostDigits);
    out.end_at(std::to_chars(digits, digits + kMostDigits, number).ptr);
  }

  void operator()(std::string_view text) const {
    kIsJson ? append_json_string(out, text) : append_csv_cell(out, text, delimiter);
  }

  // A list or an object is written anew, since it may have had line ends, comments or Python's
  // spelling.
  void operator()(value::Json json) const {
    if (Value(json).opener() == 0)
      return kIsJson ? out.append(json.text) : (*this)(json_scalar_text(json.text));
    if (kIsJson) return append_members(out, RecordView(json), json.text.front());
    Buffer strict;
    ValueText<true>{strict}(json);
    (*this)(strict.view());
  }

  void operator()(const value::Board& board) const {
    const auto copy = [&](char* to) { board.rows.copy(to, board.rows.size()); };
    if (board.needs_no_escape) return plain_board(board.rows.size(), board.size, copy);
    board.size.rows == 1 ? (*this)(Value(board).text()) : (*this)(board.rows);
  }

  void operator()(const value::BoardWriter& board) const {
    plain_board(GridView{nullptr, board.size}.length(), board.size,
                [&](char* to) { board.write(board.solver, to); });
  }

  void operator()(value::Texts list) const {
    if (!kIsJson) return (*this)(fmt::to_string(fmt::join(list.texts, list.joint)));
    out.append('[');
    for (const std::string& text : list.texts) {
      if (&text != list.texts.data()) out.append(',');
      append_json_string(out, text);
    }
    out.append(']');
  }

  void operator()(value::WordIds words) const { append_words(out, words, kIsJson); }
  void operator()(value::Path path) const {
    list([&] { append_path(out, path); });
  }
  void operator()(value::Paths paths) const {
    list([&] { append_paths(out, paths); });
  }
  void operator()(const value::PackedPaths& paths) const {
    list([&] { append_paths(out, paths); });
  }
  void operator()(value::Counts counts) const {
    list([&] { append_counts(out, counts); });
  }
  void operator()(value::CellCounts grid) const {
    list([&] { append_cell_counts(out, grid); });
  }
  void operator()(const Row* row) const { append_members(out, *row); }

  // A single row ends in '/', so that it reads back as one.
  void plain_board(std::size_t length, Size size, const auto& write_rows) const {
    char* next = out.room(length + 3);
    if (kIsJson) *next++ = '"';
    write_rows(next);
    next += length;
    if (size.rows == 1) *next++ = '/';
    if (kIsJson) *next++ = '"';
    out.end_at(next);
  }

  // It is JSON in a table too, where it has commas but no quotes.
  void list(const auto& append) const {
    if (!kIsJson && delimiter == ',') out.append('"');
    append();
    if (!kIsJson && delimiter == ',') out.append('"');
  }
};

// Every value follows a comma, and the first comma becomes the opening bracket.
void close_members(Buffer& out, std::size_t start, char opener = '{') {
  if (out.size() == start) out.append(',');
  out.append(opener == '{' ? '}' : ']');
  out.data()[start] = opener;
}

class JsonWriter final : public RowWriter {
 public:
  explicit JsonWriter(const Schema& schema) {
    for (const auto* const columns : {&schema.columns, &schema.kept}) {
      for (const Column& column : *columns) {
        keys_.emplace_back(fmt::format(",{}:", json_string(column.name))).reserve(kShortKey);
      }
    }
  }

  void write(const Row& row, Buffer& out) const override {
    const std::size_t start = out.size();
    const std::string* key = keys_.data();
    for (const Member& member : row.members()) {
      if (member.value.is_present()) {
        append_key(*key, out);
        member.value.visit(ValueText<true>{out});
      }
      ++key;
    }
    close_members(out, start);
    out.append('\n');
  }

  void write_other(const Row& row, Buffer& out) const override {
    append_members(out, row);
    out.append('\n');
  }

 private:
  static constexpr std::size_t kShortKey = 32;

  // A copy of a fixed length takes no call.
  static void append_key(const std::string& key, Buffer& out) {
    if (key.size() > kShortKey) return out.append(key);
    char* const next = out.room(kShortKey);
    std::memcpy(next, key.data(), kShortKey);
    out.end_at(next + key.size());
  }

  std::vector<std::string> keys_;
};

// It is no formula, and the guard against one would spoil a label such as -1.
bool is_negative_number(std::string_view text) {
  double number = 0;
  const char* const end = text.data() + text.size();
  return text.starts_with('-') && std::from_chars(text.data(), end, number).ptr == end &&
         std::isfinite(number);
}

class TableWriter final : public RowWriter {
 public:
  TableWriter(const Schema& schema, char delimiter)
      : columns_(schema.columns), delimiter_(delimiter) {
    // Without an `error` column the message takes the last, sparing the board and labels if it can.
    error_place_ = columns_.size() - 1;
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      if (columns_[i].kind > Column::Kind::kLine && columns_[i].name != "board") error_place_ = i;
    }
    error_place_ = schema.place_of("error").value_or(error_place_);
    columns_.insert(columns_.end(), schema.kept.begin(), schema.kept.end());
  }

  std::string header() const override {
    Row names;
    for (const Column& column : columns_) names.add({}, column.name);
    Buffer line;
    write(names, line);
    return std::string(line.view());
  }

  void write(const Row& row, Buffer& out) const override {
    const std::size_t start = out.size();
    const ValueText<false> cell{out, delimiter_};
    for (const Column* column = columns_.data(); const auto& [name, given] : row.members()) {
      if (column->kind == Column::Kind::kKept && is_negative_number(given.text())) {
        out.append(given.text());
      } else if (column->kind == Column::Kind::kFile) {
        // A name may be any bytes. A table gets the text that JSON does, which a checkpoint can
        // hold.
        cell(as_valid_text(given.text()));
      } else {
        given.visit(cell);
      }
      out.append(delimiter_);
      ++column;
    }
    out.truncate(out.size() - 1);
    out.append(out.size() == start ? "\"\"\n" : "\n");
  }

  void write_error(const Row& bad, std::string_view /*key*/, Buffer& out) const override {
    const std::string place =
        bad.has("file") ? fmt::format("{}:{}: ", bad["file"].text(), bad["line"].text()) : "";
    const std::string_view mark = columns_[error_place_].name == "error" ? "" : kErrorMark;
    const std::string message = fmt::format("{}{}{}", mark, place, bad["error"].text());
    Row row;
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      const Column::Kind kind = columns_[i].kind;
      row.add({}, i == error_place_             ? message
                  : kind <= Column::Kind::kLine ? bad[columns_[i].name]
                  : kind == Column::Kind::kKept ? bad.members().last(columns_.size() - i)[0].value
                                                : Value());
    }
    write(row, out);
  }

 private:
  std::vector<Column> columns_;
  char delimiter_;
  std::size_t error_place_;
};

}  // namespace

void append_members(Buffer& out, const Row& row, char opener) {
  const std::size_t start = out.size();
  for (const auto& [name, given] : row.members()) {
    if (name.data() == nullptr || !given.is_present()) continue;
    out.append(',');
    if (opener == '{') append_json_string(out, name);
    if (opener == '{') out.append(':');
    given.visit(ValueText<true>{out});
  }
  close_members(out, start, opener);
}

std::unique_ptr<RowWriter> Sink::writer_for(const Schema& schema) const {
  if (make_writer) return make_writer(schema);
  if (!is_table()) return std::make_unique<JsonWriter>(schema);
  return std::make_unique<TableWriter>(schema, format == Format::kTsv ? '\t' : ',');
}

}  // namespace gridwalk
