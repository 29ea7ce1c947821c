// Decides whether a top-level JSON array is one board or holds records, from its elements in turn.
// One thread at a time.
#pragma once

#include <cstddef>
#include <string_view>

#include "engine/records/json/json_cursor.h"
#include "engine/records/record/cells.h"
#include "engine/records/record/record.h"
#include "engine/records/record/row_syntax.h"

namespace gridwalk {

class JsonArrayShape {
 public:
  // Both outlive the shape.
  JsonArrayShape(JsonCursor& cursor, const InputOptions& options)
      : cursor_(cursor), options_(options) {}

  // kPadding readable bytes follow `element`.
  void add(std::string_view element) {
    cursor_.start(element);
    if (const auto text = cursor_.take_string()) {
      add_string(*text);
    } else if (cursor_.take('[')) {
      add_list();
    } else if (!is_quote(cursor_.peek())) {
      single_cells_ += cursor_.take_number() ? 1 : 0;
      has_record_ = true;
    }
    ++elements_;
  }

  std::size_t elements() const { return elements_; }
  // Whether no later element could make this one board.
  bool has_record() const { return has_record_; }

  bool holds_records() const {
    const CellSyntax& cells = options_.cells;
    if (2 * single_cells_ > elements_ &&
        (options_.size || !has_row_of_text_ || size_of_flat_board(elements_, options_))) {
      return false;
    }
    if (has_record_ || (!cells.may_be_empty && elements_ == 0)) return true;
    // In [["ch","ll"],["a","b"]] the single letters show that the pairs are tiles.
    if (has_list_of_rows_)
      return !cells.has_tiles || !has_single_cell_ || longest_piece_ > 2 || is_ragged_;
    // Ragged rows of single cells are a board with a slip in it, not boards of one column each.
    if (is_ragged_ && is_ragged_in_tiles_) return has_row_of_text_;
    return may_be_flat_boards() && !is_grid_like(elements_, first_width_);
  }

  bool has_ragged_boards() const {
    return is_ragged_ && !has_record_ && !has_list_of_rows_ && holds_records();
  }

  // Whether each string has the cells of a square board, and they do not make a square of rows.
  bool may_be_flat_boards() const {
    return options_.cells.is_usually_square && !options_.size && has_row_of_text_ &&
           (is_usual_square(first_width_) || is_usual_square(first_tiles_)) &&
           elements_ != first_width_ && elements_ != first_tiles_;
  }

 private:
  void add_string(std::string_view text) {
    const std::size_t cells = count_composed_cells(text, options_.cells);
    single_cells_ += cells == 1 || (cells == 2 && is_dice_tile(text)) ? 1 : 0;
    has_record_ = has_record_ || is_whole_board(cells) || text.find('/') != std::string_view::npos;
    has_row_of_text_ = true;
    add_width(cells, options_.cells.has_tiles ? count_qu(text) : 0);
  }

  bool is_whole_board(std::size_t cells) const {
    return options_.size && options_.size->rows > 1 && cells == options_.size->cells();
  }

  void add_list() {
    std::size_t pieces = 0;
    std::size_t first_cells = 0;
    bool are_equal = true;
    bool are_tiles = options_.cells.has_tiles;
    const auto count_piece = [&](std::size_t cells) {
      if (pieces++ == 0) first_cells = cells;
      are_equal = are_equal && cells == first_cells;
      are_tiles = are_tiles && cells == 2;
      has_single_cell_ = has_single_cell_ || cells == 1;
    };
    cursor_.take_items(']', [&] {
      cursor_.take_one_byte_strings([&](char /*cell*/) { count_piece(1); });
      has_record_ = has_record_ || cursor_.peek() == '[' || cursor_.peek() == '{';
      const auto piece = cursor_.take_scalar();
      if (!piece) return false;
      const std::size_t cells = count_composed_cells(*piece, options_.cells);
      count_piece(cells);
      are_tiles = are_tiles && is_dice_tile(*piece);
      has_record_ = has_record_ || (cells > 1 && piece->find('/') != std::string_view::npos);
      return true;
    });
    if (pieces > 1 && are_equal && first_cells > 1 && !are_tiles) {
      has_list_of_rows_ = true;
      longest_piece_ = std::max(longest_piece_, first_cells);
    }
    has_row_of_text_ = has_row_of_text_ || (pieces == 1 && first_cells > 1 && !are_tiles);
    has_record_ = has_record_ || is_whole_board(pieces);
    add_width(pieces == 1 ? first_cells : pieces, 0);
  }

  void add_width(std::size_t width, std::size_t qus) {
    if (elements_ == 0) first_width_ = width;
    if (elements_ == 0) first_tiles_ = width - qus;
    is_ragged_in_tiles_ = is_ragged_in_tiles_ || width - qus != first_tiles_;
    is_ragged_ = is_ragged_ || width != first_width_;
  }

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
