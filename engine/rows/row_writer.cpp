#include "engine/rows/row_writer.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "engine/base/csv_fields.h"
#include "engine/records/json/json_text.h"
#include "engine/rows/path_text.h"

namespace gridwalk {
namespace {

// A table has no room for keys of its own, so without an `error` column the message takes the last
// column, sparing the board and the labels if it can.
Field column_for_error(const LineFormat& format) {
  if (format.has(Field::kError)) return Field::kError;
  Field chosen = format.columns().back().field;
  for (const LineFormat::Column& column : format.columns()) {
    if (column.field > Field::kBoard) chosen = column.field;
  }
  return chosen;
}

bool is_key_of_error_line(std::string_view name) {
  return std::ranges::any_of(std::array{Field::kIndex, Field::kId, Field::kFile, Field::kLine},
                             [=](Field field) { return field_name(field) == name; });
}

// It is no formula, and the guard against one would spoil a label such as -1.
bool is_negative_number(std::string_view text) {
  double number = 0;
  const char* const end = text.data() + text.size();
  return text.starts_with('-') && std::from_chars(text.data(), end, number).ptr == end &&
         std::isfinite(number);
}

}  // namespace

void LineWriter::error_line(const LineLabel& label, BadRecord bad) {
  if (json_) {
    out_.append(fmt::format(R"({{"index":{}{}{},"error":{})", label.index,
                            label.id.empty() ? "" : R"(,"id":)", label.id, json_string(bad.error)));
    if (!bad.file.empty()) {
      out_.append(fmt::format(R"(,"file":{},"line":{})", json_string(bad.file), bad.line));
    }
    for (const LineFormat::Kept& kept : format_.kept()) {
      if (!is_key_of_error_line(kept.name)) out_.append(kept.key + label.kept[kept.place]);
    }
    return out_.append("}\n");
  }
  const Field host = column_for_error(format_);
  const std::string place = bad.file.empty() ? "" : fmt::format("{}:{}: ", bad.file, bad.line);
  const std::size_t start = out_.size();
  for (const LineFormat::Column& column : format_.columns()) {
    if (column.field == host) {
      text(fmt::format("{}{}{}", host == Field::kError ? "" : kErrorMark, place, bad.error));
    } else if (column.field < Field::kBoard) {
      label_field(label, column.field);
    }
    out_.append(format_.delimiter());
  }
  kept_values(label);
  end_line(start);
}

void LineWriter::kept_values(const LineLabel& label) {
  for (const LineFormat::Kept& kept : format_.kept()) {
    const std::string& json = label.kept[kept.place];
    if (json_) {
      out_.append(kept.key);
      out_.append(json);
      continue;
    }
    const std::string text = json == "null" ? "" : json_scalar_text(json);
    is_negative_number(text) ? out_.append(text) : append_cell_text(text);
    out_.append(format_.delimiter());
  }
}

void LineWriter::boolean(bool value) {
  begin_value();
  out_.append(value ? std::string_view("true") : std::string_view("false"));
}

void LineWriter::null() {
  begin_value();
  if (json_) out_.append("null");
}

void LineWriter::text(std::string_view value) {
  begin_value();
  json_ ? append_json_string(out_, value) : append_cell_text(value);
}

void LineWriter::verbatim(std::string_view value) {
  begin_value();
  out_.append(value);
}

void LineWriter::fraction(double value) { verbatim(fmt::to_string(value)); }

void LineWriter::texts(std::span<const std::string> values, std::string_view between) {
  if (!json_) return text(fmt::to_string(fmt::join(values, between)));
  begin_value();
  out_.append('[');
  for (const std::string& value : values) {
    if (&value != values.data()) out_.append(',');
    append_json_string(out_, value);
  }
  out_.append(']');
}

void LineWriter::board(std::string_view rows, Size size) {
  size.rows == 1 ? text(std::string(rows) + '/') : text(rows);
}

void LineWriter::path(std::span<const Cell> cells) {
  begin_nested();
  append_path(out_, cells);
  end_nested();
}

void LineWriter::paths(std::span<const PackedPath> packed, Size size,
                       const std::map<std::size_t, std::vector<Cell>>& traced) {
  begin_nested();
  append_paths(out_, packed, size, traced);
  end_nested();
}

void LineWriter::paths(std::span<const std::vector<Cell>> paths) {
  begin_nested();
  out_.append('[');
  for (const std::vector<Cell>& cells : paths) {
    if (&cells != paths.data()) out_.append(',');
    append_path(out_, cells);
  }
  out_.append(']');
  end_nested();
}

void LineWriter::numbers_by_row(std::span<const std::uint32_t> numbers, Size size) {
  constexpr std::size_t kMostBytes = sizeof "4294967295,";
  begin_nested();
  out_.append('[');
  for (int row = 0; row < size.rows; ++row, numbers = numbers.subspan(size.cols)) {
    out_.append(row == 0 ? "[" : ",[");
    char* next = out_.room(size.cols * kMostBytes);
    for (const std::uint32_t number : numbers.first(size.cols)) {
      next = std::to_chars(next, next + kMostBytes, number).ptr;
      *next++ = ',';
    }
    next[-1] = ']';
    out_.end_at(next);
  }
  out_.append(']');
  end_nested();
}

void LineWriter::also(std::string_view json_member) {
  if (!json_) return;
  out_.append(',');
  out_.append(json_member);
}

void LineWriter::id(std::string_view json) {
  begin_value();
  json_ ? out_.append(json) : append_cell_text(json_scalar_text(json));
}

// A name may be any bytes. A table gets the text that JSON does, which a checkpoint can hold.
void LineWriter::file(std::string_view name) {
  json_ ? text(name) : text(json_scalar_text(json_string(name)));
}

// A list is JSON in every syntax. It has commas, but no quotes.
void LineWriter::begin_nested() {
  begin_value();
  end_nested();
}

void LineWriter::end_nested() {
  if (format_.syntax() == Syntax::kCsv) out_.append('"');
}

void LineWriter::append_cell_text(std::string_view value) {
  append_csv_cell(out_, value, format_.delimiter());
}

}  // namespace gridwalk
