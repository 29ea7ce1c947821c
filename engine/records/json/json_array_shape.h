// Decides whether a top-level JSON array is one board or holds records, from its elements in turn.
// One thread at a time.
#pragma once

#include <cstddef>
#include <string_view>

#include "engine/records/json/json_cursor.h"
#include "engine/records/record/record.h"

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
  bool holds_records() const;
  bool has_ragged_boards() const {
    return is_ragged_ && !has_record_ && !has_list_of_rows_ && holds_records();
  }
  // Whether each string has the cells of a square board, and they do not make a square of rows.
  bool may_be_flat_boards() const;

 private:
  void add_string(std::string_view text);
  bool is_whole_board(std::size_t cells) const;
  void add_list();
  void add_width(std::size_t width, std::size_t qus);

  JsonCursor& cursor_;
  const InputOptions& options_;
  std::size_t elements_ = 0;
  std::size_t single_cells_ = 0;  // of the elements
  std::size_t first_width_ = 0;
  std::size_t first_tiles_ = 0;    // the same, with Qu as one
  std::size_t longest_piece_ = 0;  // in a list of rows
  bool has_record_ = false;
  bool is_ragged_ = false;
  bool is_ragged_in_tiles_ = false;
  bool has_list_of_rows_ = false;
  bool has_row_of_text_ = false;
  bool has_single_cell_ = false;
};

}  // namespace gridwalk
