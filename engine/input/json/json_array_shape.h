// Decides whether a top-level JSON array is one board or holds records, from its elements in turn.
// One thread at a time.
#pragma once

#include <cstddef>
#include <string_view>

#include "engine/input/json/json_cursor.h"
#include "engine/input/record/record.h"

namespace gridwalk {

class JsonArrayShape {
 public:
  // Both outlive the shape.
  JsonArrayShape(JsonCursor& cursor, const InputOptions& options)
      : cursor_(cursor), options_(options) {}

  // kPadding readable bytes follow `element`.
  void add(std::string_view element);

  std::size_t elements() const { return elements_; }
  // Whether no later element could make this one board.
  bool has_record() const { return has_record_; }
  // Whether all that speaks for records is that the rows differ in length.
  bool is_only_ragged() const { return is_ragged_ && !has_record_ && !has_list_of_rows_; }
  bool holds_records() const;

 private:
  void add_string(std::string_view text);
  void add_list();
  void add_width(std::size_t width);

  JsonCursor& cursor_;
  const InputOptions& options_;
  std::size_t elements_ = 0;
  std::size_t first_width_ = 0;
  std::size_t longest_piece_ = 0;  // in a list of rows
  bool has_record_ = false;
  bool is_ragged_ = false;
  bool has_list_of_rows_ = false;
  bool has_row_of_text_ = false;
  bool has_single_cell_ = false;
};

}  // namespace gridwalk
