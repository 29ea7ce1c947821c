// The half of RecordBuilder that turns rows and cells into a board's text.

#include <fmt/format.h>

#include "core/utf8.h"
#include "engine/base/csv_fields.h"
#include "engine/base/unicode.h"
#include "engine/base/wording.h"
#include "engine/records/record/cells.h"
#include "engine/records/record/messages.h"
#include "engine/records/record/record_builder.h"
#include "engine/records/record/row_syntax.h"

namespace gridwalk {
namespace {

// What is wrong with a cell, or nothing.
std::string fault_of_cell(std::string_view cell, bool is_bracketed, const CellSyntax& syntax) {
  if (is_bracketed && cell.empty()) return "is an empty tile";
  if (is_bracketed && count_code_points(cell) > kMaxTileLetters) {
    return fmt::format("has more letters than the limit of {} for a tile", kMaxTileLetters);
  }
  if (syntax.has_tiles && cell.starts_with('[')) return "opens a tile that is not closed";
  while (!cell.empty()) {
    const char32_t point = take_code_point(cell);
    if (point == U'\ufffd') return "is U+FFFD, which stands for a character that was lost";
    if (point < ' ' || (point >= 0x7f && point < 0xa0)) {
      return fmt::format("is the control character U+{:04X}", static_cast<unsigned>(point));
    }
  }
  return {};
}

}  // namespace

bool RecordBuilder::add_board_text(std::string_view text, std::optional<Size> size) {
  if (text.empty()) return true;
  if (text.find('/') == std::string_view::npos) {
    if (size) return add_flat_board(text, *size);
    if (syntax_.is_usually_square) {
      const std::size_t cells = count_composed_cells(text, syntax_);
      if (const auto side = square_side(cells)) return add_flat_board(text, {*side, *side});
      if (const auto side = square_side(cells - count_qu(text)); side && *side > 1) {
        return add_flat_board(copies_.emplace_back(with_qu_as_tile(text)), {*side, *side});
      }
    }
    if (!add_row(text)) return false;
    if (record_.size.cols > 1) note(kOneRow);
    return true;
  }
  while (!text.empty()) {
    const std::string_view row = take_row(text);
    if (row.empty() && record_.size.rows == 0) return fail("row 1 is empty");
    if (!add_row(row)) return false;
  }
  return true;
}

bool RecordBuilder::add_flat_board(std::string_view text, Size size) {
  text = tiled(text);
  const bool is_narrow = has_one_byte_cells(text, syntax_);
  if (!is_narrow && !is_surely_nfc(text)) text = copies_.emplace_back(to_nfc(text));
  const std::size_t cells = is_narrow ? text.size() : count_cells(text, syntax_);
  if (cells != size.cells()) {
    return fail(fmt::format("the board has {}, expected {} for {}x{}", counted(cells, "cell"),
                            size.cells(), size.rows, size.cols));
  }
  if (is_narrow && room_ == nullptr && size.rows <= kMaxSide && size.cols <= kMaxSide &&
      text.find('/') == std::string_view::npos) {
    copy_narrow_board(text, size);
    return true;
  }
  while (!text.empty()) {
    std::string_view rest = is_narrow ? text.substr(size.cols) : text;
    for (int col = 0; !is_narrow && col < size.cols; ++col) take_cell(rest, syntax_);
    if (!add_row(text.substr(0, text.size() - rest.size()))) return false;
    text = rest;
  }
  return true;
}

void RecordBuilder::copy_narrow_board(std::string_view text, Size size) {
  char* out = board_.room(text.size() + size.rows);
  for (std::size_t at = 0; at < text.size(); at += size.cols) {
    out = std::copy_n(text.data() + at, size.cols, out);
    *out++ = '/';
  }
  board_.end_at(out - 1);
  record_.size = size;
}

bool RecordBuilder::add_row(std::string_view row) {
  row = tiled(row);
  return store_row(row, is_in_source(row) ? row.data() + row.size() : room_);
}

bool RecordBuilder::add_wide_cell(std::string_view cell) {
  const std::size_t letters = count_composed_cells(cell, syntax_);
  const bool is_tile = letters > 1 && syntax_.has_tiles &&
                       cell.find_first_of("[]") == std::string_view::npos &&
                       !is_missing_value(cell) && cell != "nan";
  if (letters != 1 && !is_tile) {
    return fail(fmt::format("row {}, cell {} is {}", record_.size.rows + 1, row_cells_,
                            cell.empty() ? "empty" : excerpt(cell) + ", not one character"));
  }
  if (is_tile) row_.append('[');
  row_.append(cell);
  if (is_tile) row_.append(']');
  return true;
}

bool RecordBuilder::end_row(const char* read_to) {
  if (!store_row(row_.view(), is_in_source({read_to, read_to}) ? read_to : room_)) return false;
  if (static_cast<std::size_t>(record_.size.cols) != row_cells_) {
    return fail(fmt::format("row {} has cells that join into one", record_.size.rows));
  }
  row_.clear();
  row_cells_ = 0;
  return true;
}

bool RecordBuilder::end_flat_board(Size size) { return add_flat_board(row_.view(), size); }

bool RecordBuilder::check_cells(std::string_view row, std::size_t& cells) {
  for (cells = 1; !row.empty(); ++cells) {
    const char* const start = row.data();
    const std::string_view cell = take_cell(row, syntax_);
    const std::string fault = fault_of_cell(cell, cell.data() != start, syntax_);
    if (!fault.empty()) {
      return fail(fmt::format("row {}, cell {} {}", record_.size.rows + 1, cells, fault));
    }
  }
  --cells;
  return true;
}

bool RecordBuilder::store_row(std::string_view row, const char* read_to) {
  Size& size = record_.size;
  if (size.rows == kMaxSide) return fail(too_many_rows());
  if (row.size() > kMaxRowBytes) return fail(too_many_columns());
  if (row.find('/') != std::string_view::npos) {
    return fail(fmt::format("row {} holds a /, which only goes between rows", size.rows + 1));
  }

  std::size_t cells = row.size();
  std::string composed;
  if (!has_one_byte_cells(row, syntax_)) {
    if (!is_surely_nfc(row)) row = composed = to_nfc(row);
    if (!check_cells(row, cells)) return false;
    record_.plain = record_.plain && cells == row.size();
  }
  if (cells > kMaxSide) return fail(too_many_columns());
  if (size.rows > 0 && cells != static_cast<std::size_t>(size.cols)) {
    return fail(fmt::format("row {} has {}, expected {}", size.rows + 1, counted(cells, "cell"),
                            size.cols));
  }
  append_to_board(row, read_to);
  size = {size.rows + 1, static_cast<int>(cells)};
  return true;
}

void RecordBuilder::append_to_board(std::string_view row, const char* read_to) {
  const std::size_t separator = record_.size.rows > 0 ? 1 : 0;
  if (room_ != nullptr) {
    char* const end = room_ + room_used_;
    if (std::ssize(row) + static_cast<std::ptrdiff_t>(separator) <= read_to - end) {
      std::memmove(end + separator, row.data(), row.size());
      if (separator > 0) *end = '/';
      room_used_ += separator + row.size();
      return;
    }
    board_.append({room_, room_used_});
    room_ = nullptr;
  }
  if (separator > 0) board_.append('/');
  board_.append(row);
}

}  // namespace gridwalk
