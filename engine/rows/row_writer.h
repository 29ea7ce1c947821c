// Appends result lines to a buffer, in JSON Lines, CSV or TSV. A short-lived view of both.
#pragma once

#include <charconv>
#include <cstdint>
#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "core/grid.h"
#include "core/packed_path.h"
#include "engine/base/buffer.h"
#include "engine/rows/schema.h"

namespace gridwalk {

// What every line says about its record.
struct LineLabel {
  std::uint64_t index = 0;
  std::string_view id;  // JSON text, or empty

  // Needed only if the format has_provenance().
  std::string_view file{};
  std::uint64_t line = 0;
  std::span<const std::string> kept{};  // JSON text, for each of FormatOptions::keep
};

struct BadRecord {
  std::string_view error;
  std::string_view file;  // empty for a record that was not read from one
  std::uint64_t line = 0;
};

class LineWriter {
 public:
  LineWriter(const LineFormat& format, Buffer& out)
      : format_(format), out_(out), json_(format.syntax() == Syntax::kJsonl) {}

  // Calls `write_field` with each of the task's fields. It calls one of the functions below, or
  // none if the record has no such value.
  template <typename WriteField>
  void line(const LineLabel& label, WriteField write_field) {
    const std::size_t start = out_.size();
    for (const LineFormat::Column& column : format_.columns()) {
      column_ = &column;
      column.field < Field::kBoard ? label_field(label, column.field) : write_field(column.field);
      if (!json_) out_.append(format_.delimiter());
    }
    if (!format_.kept().empty()) kept_values(label);
    end_line(start);
  }

  void error_line(const LineLabel& label, BadRecord bad);

  void number(std::uint64_t value) {
    constexpr std::size_t kMostDigits = 20;
    begin_value();
    char* const digits = out_.room(kMostDigits);
    out_.end_at(std::to_chars(digits, digits + kMostDigits, value).ptr);
  }

  void boolean(bool value);
  void null();
  void text(std::string_view value);

  // A number, or in JSON any value, that is already spelled.
  void verbatim(std::string_view value);

  // In the fewest digits that read back as the same number.
  void fraction(double value);

  // A list of any text. In CSV and TSV it is one cell, joined by `between`.
  void texts(std::span<const std::string> values, std::string_view between);

  // A board's rows, with the '/' that marks a single row.
  void board(std::string_view rows, Size size);

  // The same, for a board that needs no escape, from a function that writes `length` bytes.
  template <typename WriteRows>
  void plain_board(std::size_t length, Size size, WriteRows write_rows) {
    begin_value();
    char* next = out_.room(length + 3);
    if (json_) *next++ = '"';
    write_rows(next);
    next += length;
    if (size.rows == 1) *next++ = '/';
    if (json_) *next++ = '"';
    out_.end_at(next);
  }

  // Words are letters only, and have kPadding readable bytes after them.
  template <typename WordAt>
  void words(std::size_t count, WordAt word_at) {
    constexpr std::size_t kUsual = 16;
    const char* const between = json_ ? R"(",")" : "   ";
    begin_value();
    if (json_) out_.append(count == 0 ? "[" : "[\"");
    const std::size_t gap = json_ ? 3 : 1;
    char* next = out_.room(count * (kUsual + gap));
    for (std::size_t i = 0; i < count; ++i) {
      const std::string_view word = word_at(i);
      std::memcpy(next, word.data(), kUsual);
      if (word.size() > kUsual) [[unlikely]] {
        out_.end_at(next);
        next = out_.room(word.size() + (count - i) * (kUsual + gap));
        std::memcpy(next, word.data(), word.size());
      }
      std::memcpy(next + word.size(), between, 4);
      next += word.size() + gap;
    }
    out_.end_at(count == 0 ? next : next - gap);
    if (json_) out_.append(count == 0 ? "]" : "\"]");
  }

  void path(std::span<const Cell> cells);

  // On a board of this size. `traced` has the cells of those that are unfinished, by their places.
  void paths(std::span<const PackedPath> packed, Size size,
             const std::map<std::size_t, std::vector<Cell>>& traced);

  void paths(std::span<const std::vector<Cell>> paths);

  // A number for each cell, as a list of rows.
  void numbers_by_row(std::span<const std::uint32_t> numbers, Size size);

  // In JSON only: a field that the format did not ask for.
  void also(std::string_view json_member);

 private:
  void begin_value() {
    if (!json_) return;
    char* const next = out_.room(column_->key.size());
    std::memcpy(next, column_->key.data(), column_->key.size());
    out_.end_at(next + column_->key_length);
  }

  // In JSON every value follows a comma, and in CSV a delimiter follows every value. The spare
  // one becomes the line's first or last byte.
  void end_line(std::size_t start) {
    if (json_) {
      if (out_.size() == start) out_.append(',');
      out_.append("}\n");
      out_.data()[start] = '{';
    } else {
      out_.truncate(out_.size() - 1);
      out_.append(out_.size() == start ? "\"\"\n" : "\n");
    }
  }

  void label_field(const LineLabel& label, Field field) {
    if (field == Field::kIndex) return number(label.index);
    if (field == Field::kFile) return file(label.file);
    if (field == Field::kLine) return number(label.line);
    if (!label.id.empty()) id(label.id);
  }

  void kept_values(const LineLabel& label);
  void id(std::string_view json);
  void file(std::string_view name);
  void begin_nested();
  void end_nested();
  void append_cell_text(std::string_view value);

  const LineFormat& format_;
  Buffer& out_;
  bool json_;
  const LineFormat::Column* column_ = nullptr;
};

}  // namespace gridwalk
