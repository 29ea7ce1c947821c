// The fields of a result line that anybody may have written, in JSON or CSV, read as the types that
// they should have. A JSON string is read as a CSV cell would be, so "12" is a number and
// "cat dog" is two words. One thread at a time; a view lasts until the next read().
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/buffer.h"
#include "engine/base/csv_fields.h"
#include "engine/records/fields.h"
#include "engine/records/json/json_cursor.h"
#include "engine/records/record/raw_batch.h"

namespace gridwalk {

using CellPath = std::vector<Cell>;

// An element of the wrong type is there as nothing.
template <typename Item>
using Listed = std::vector<std::optional<Item>>;

class ResultLine {
 public:
  // False unless batch.spans[i] is a JSON object or a CSV record. Call it before a RecordParser
  // sees the record: a prompt is read as the line in its `metadata`, and its span narrows to that.
  bool read(RawBatch& batch, std::size_t i);

  // The same for a JSON object alone, which kPadding readable bytes follow.
  bool read(std::string_view json);

  bool has(Field field) const { return value(field).kind != Kind::kAbsent; }

  // Not absent, null or an empty cell.
  bool has_value(Field field) const;

  bool has_results() const;

  // The message of an error line, and empty for any other.
  std::string_view error() const;

  // A string's text, or else the JSON as it was written.
  std::string_view text(Field field) const { return value(field).text.view(); }

  // Each gives nothing for a field that is absent or of another type.
  std::optional<double> real(Field field) const;
  std::optional<WideInteger> integer(Field field) const;
  std::optional<std::uint64_t> number(Field field) const;  // not negative
  std::optional<bool> boolean(Field field) const;
  std::optional<Listed<std::string>> words(Field field);
  std::optional<CellPath> path(Field field);
  std::optional<Listed<CellPath>> paths(Field field);

  // Of a list of rows that fit the size: the numbers, row by row.
  std::optional<std::vector<std::uint32_t>> numbers_by_row(Field field, Size size);

  // From text, a list of rows, or lists of cells: the rows, joined by '/'.
  std::optional<std::string> rows(Field field);

 private:
  enum class Kind { kAbsent, kText, kJson };

  struct Value {
    Kind kind = Kind::kAbsent;
    Buffer text;  // a copy, since parsing a large board may overwrite its record
  };

  const Value& value(Field field) const { return values_[static_cast<std::size_t>(field)]; }
  Value& value(Field field) { return values_[static_cast<std::size_t>(field)]; }

  void clear();
  bool read_json(RawBatch& batch, RecordSpan& span);
  bool read_object(std::string_view text);
  bool read_value(Value& into);
  bool read_csv(std::string_view text, const FileLayout& layout);

  template <typename ReadItem>
  bool read_list(Field field, const ReadItem& read_item);
  std::optional<CellPath> take_path();

  std::array<Value, kFields.size()> values_;
  std::string_view metadata_;
  JsonCursor cursor_;
  std::string header_;
  std::vector<std::optional<Field>> columns_;
  std::vector<CsvField> cells_;
  std::string unquoted_;
};

}  // namespace gridwalk
