#include "engine/output/line_writer.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/base/csv_fields.h"
#include "engine/output/json_text.h"
#include "engine/output/path_text.h"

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

}  // namespace

void LineWriter::error_line(LineLabel label, BadRecord bad) {
  if (json_) {
    out_.append(fmt::format(R"({{"index":{}{}{},"error":{})", label.index,
                            label.id.empty() ? "" : R"(,"id":)", label.id, json_string(bad.error)));
    if (!bad.file.empty()) {
      out_.append(fmt::format(R"(,"file":{},"line":{})", json_string(bad.file), bad.line));
    }
    return out_.append("}\n");
  }
  const Field host = column_for_error(format_);
  const std::string place = bad.file.empty() ? "" : fmt::format("{}:{}: ", bad.file, bad.line);
  const std::size_t start = out_.size();
  for (const LineFormat::Column& column : format_.columns()) {
    if (column.field == host) {
      text(fmt::format("{}{}{}", host == Field::kError ? "" : kErrorMark, place, bad.error));
    } else if (column.field == Field::kIndex) {
      number(label.index);
    } else if (column.field == Field::kId) {
      id(label.id);
    }
    out_.append(format_.delimiter());
  }
  end_line(start);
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

void LineWriter::fraction(double value) {
  begin_value();
  out_.append(fmt::to_string(value));
}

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

void LineWriter::also(std::string_view json_member) {
  if (!json_) return;
  out_.append(',');
  out_.append(json_member);
}

void LineWriter::id(std::string_view json) {
  begin_value();
  json_ ? out_.append(json) : append_cell_text(json_scalar_text(json));
}

// A list is JSON in every syntax. It has commas, but no quotes.
void LineWriter::begin_nested() {
  begin_value();
  end_nested();
}

void LineWriter::end_nested() {
  if (format_.syntax() == Syntax::kCsv) out_.append('"');
}

// Quoted as in RFC 4180 where it must be, and guarded against a spreadsheet taking it for a
// formula. A reader would trim spaces at the ends, and take a leading # for a comment.
void LineWriter::append_cell_text(std::string_view value) {
  if (value.empty()) return;
  const char delimiter = format_.delimiter();
  const bool quoted = value.front() == ' ' || value.front() == '#' || value.back() == ' ' ||
                      std::any_of(value.begin(), value.end(), [=](char c) {
                        return c == delimiter || c == '"' || c == '\n' || c == '\r' || c == '\t';
                      });
  if (quoted) out_.append('"');
  if (looks_like_formula(value)) out_.append('\'');
  for (std::size_t quote = 0; (quote = value.find('"')) != std::string_view::npos;) {
    out_.append(value.substr(0, quote + 1));
    out_.append('"');
    value.remove_prefix(quote + 1);
  }
  out_.append(value);
  if (quoted) out_.append('"');
}

}  // namespace gridwalk
