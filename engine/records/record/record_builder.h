// Puts a Record together from the parts that a form's parser finds, and checks its shape. It owns
// what the record's views point at, unless that is the source. One thread at a time.
//
// Whatever returns a bool returns false once the record is bad, and the first fault is kept.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/buffer.h"
#include "engine/records/record/cells.h"
#include "engine/records/record/messages.h"
#include "engine/records/record/plain_board.h"
#include "engine/records/record/record.h"

namespace gridwalk {

class RecordBuilder {
 public:
  explicit RecordBuilder(const CellSyntax& syntax) : syntax_(syntax) {}

  // If `room` is not null, the board is built from there on, over the source as that is used up.
  void start(std::string_view source, char* room, bool joins_qu = false);
  const Record& finish();

  // Starts, and calls `parse`. Among touching cells, Qu is two cells unless the board only makes
  // sense with it as one.
  template <typename Parse>
  void read_source(std::string_view source, char* room, Parse parse) {
    const auto is_read = [&](bool joins_qu) {
      start(source, room, joins_qu);
      parse();
      return !has_failed();
    };
    if (is_read(false) || room != nullptr || !syntax_.has_tiles) return;
    if (source.find_first_of("qQ") != std::string_view::npos && !is_read(true)) is_read(false);
  }

  // Too slow for every record; but a file that does it, does it throughout.
  void look_for_separators();

  bool fail(std::string why, std::string_view key = {});
  bool fail_as_missing(std::string_view mark) {
    return fail("the record has no board: " + std::string(mark) + " marks a missing value");
  }
  bool has_failed() const { return !record_.error.empty(); }
  Size size() const { return record_.size; }
  std::size_t row_cells() const { return row_cells_; }
  void note(const Doubt& doubt) { doubt_ = &doubt; }
  const Doubt* doubt() const { return doubt_; }

  // The text of touching cells, with each Qu made one tile if the record was so started.
  std::string_view tiled(std::string_view text) {
    return joins_qu_ ? copies_.emplace_back(with_qu_as_tile(text)) : text;
  }

  // Takes a part of the source as the board, if it is ready as it stands: see is_plain_board.
  bool take_if_plain(std::string_view text, char lowest) {
    if (!is_in_source(text) || !is_plain_board(text, lowest, usual_size_)) return false;
    record_.board = text;
    record_.size = usual_size_;
    return true;
  }

  // Rows joined by '/', or a board with none, which follows `size`, or else is a square if that
  // is usual and it can be, and one row otherwise.
  bool add_board_text(std::string_view text, std::optional<Size> size);
  bool add_flat_board(std::string_view text, Size size);
  bool add_row(std::string_view row);

  // A row may also be gathered a cell at a time; several letters may be a tile.
  bool add_cell(std::string_view cell) {
    ++row_cells_;
    if (cell.size() != 1) return add_wide_cell(cell);
    row_.append(cell.front());
    return true;
  }
  // `read_to` is how far the source has been used up.
  bool end_row(const char* read_to);
  // For cells that are a whole board.
  bool end_flat_board(Size size);

  void use_json_holes() { has_json_holes_ = syntax_.are_letters; }
  void set_null_board() { record_.null_board = true; }
  void set_id_text(std::string_view text);
  void set_id_number(std::string_view number) { record_.id = keep(number); }
  void set_bonus(std::string_view text) { bonus_ = text; }
  void begin_words() { record_.has_words = true; }
  bool has_words() const { return record_.has_words; }
  bool add_word(std::optional<std::string_view> word);

 private:
  bool is_in_source(std::string_view text) const {
    const std::less_equal<> is_ordered;
    return is_ordered(record_.source.data(), text.data()) &&
           is_ordered(text.data() + text.size(), record_.source.data() + record_.source.size());
  }
  std::string_view keep(std::string_view text);
  bool add_wide_cell(std::string_view cell);
  void copy_narrow_board(std::string_view text, Size size);
  bool check_cells(std::string_view row, std::size_t& cells);
  bool store_row(std::string_view row, const char* read_to);
  void append_to_board(std::string_view row, const char* read_to);
  void check_bonus();

  CellSyntax syntax_;
  Record record_;
  Size usual_size_;
  std::string error_;

  Buffer board_;
  char* room_ = nullptr;  // where the board is instead, while it fits
  std::size_t room_used_ = 0;
  bool overwrites_source_ = false;
  bool has_json_holes_ = false;
  bool joins_qu_ = false;
  Buffer row_;
  std::size_t row_cells_ = 0;

  std::string id_;
  std::string bonus_;
  std::vector<std::optional<std::string_view>> words_;
  std::deque<std::string> copies_;
  const Doubt* doubt_ = nullptr;
};

}  // namespace gridwalk
