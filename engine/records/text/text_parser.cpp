#include "engine/records/text/text_parser.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/base/csv_fields.h"
#include "engine/base/wording.h"
#include "engine/records/record/cells.h"
#include "engine/records/record/messages.h"

namespace gridwalk {

bool TextParser::parse_line(std::string_view line, std::optional<Size> size) {
  line = syntax_.trim_row(line);
  if (is_missing_value(line)) return builder_.fail_as_missing(line);
  if (line.find('/') != std::string_view::npos) return parse_slashed(line);
  return syntax_.has_separator(line) ? parse_spaced(line, size) : parse_flat(line, size);
}

bool TextParser::parse_slashed(std::string_view line) {
  while (!line.empty()) {
    const std::string_view row = syntax_.trim(take_row(line));
    if (row.empty()) return builder_.fail(fmt::format("row {} is empty", builder_.size().rows + 1));
    if (row.size() > kMaxRowBytes) return builder_.fail(too_many_columns());
    if (!add_slashed_row(row)) return false;
  }
  return true;
}

// In "p e r s / l a t g" the spaces are for the eye.
bool TextParser::add_slashed_row(std::string_view row) {
  if (!syntax_.has_blank(row) || !splits_into_cells(row)) return builder_.add_row(row);
  return add_cells(row, /*takes_any_tile=*/false) && builder_.end_row(row.end());
}

bool TextParser::splits_into_cells(std::string_view row) {
  syntax_.split(row, pieces_);
  return std::ranges::all_of(pieces_, [this](auto piece) { return syntax_.is_single(piece); });
}

std::optional<Size> TextParser::size_of_split_board(std::size_t cells,
                                                    std::optional<Size> size) const {
  if (size) return size->cells() == cells ? size : std::nullopt;
  return cells >= 9 ? size_of_flat_board(cells, options_) : std::nullopt;
}

bool TextParser::parse_spaced(std::string_view line, std::optional<Size> size) {
  const bool are_cells = splits_into_cells(line);
  const std::size_t cells = pieces_.size();
  const auto is_single = [this](auto piece) { return syntax_.is_single(piece); };
  const auto whole = size_of_split_board(cells, size);
  if (whole && 2 * std::ranges::count_if(pieces_, is_single) > std::ssize(pieces_)) {
    return add_cells(line, is_told()) && builder_.end_flat_board(*whole);
  }
  if (are_cells && !is_told()) {
    return builder_.fail(cells <= 8
                             ? "this is a row of a grid, in a file of a board a line"
                             : fmt::format("{} cells are not a board of the size expected; see {}",
                                           cells, option_name("size")));
  }
  return std::ranges::all_of(pieces_, [this](auto row) { return builder_.add_row(row); });
}

bool TextParser::parse_string(std::string_view text) {
  if (is_missing_value(text)) return builder_.fail_as_missing(text);
  if (text.find('\n') != std::string_view::npos) {
    if (!check_alignment(text, /*are_blanks_meant=*/false)) return false;
    while (!text.empty() && !builder_.has_failed()) {
      const std::string_view row = syntax_.trim(take_row(text, '\n'));
      if (!row.empty()) add_slashed_row(row);
    }
    return !builder_.has_failed();
  }
  if (text.size() < kMaxRowBytes && !size_of_flat_board(text.size(), options_) &&
      text.find('/') == std::string_view::npos && syntax_.has_separator(text)) {
    const bool are_cells = splits_into_cells(text);
    const auto is_row = [&](auto piece) { return count_cells(piece) == count_cells(pieces_[0]); };
    const bool is_board = are_cells ? size_of_split_board(pieces_.size(), options_.size).has_value()
                                    : pieces_.size() > 1 && std::ranges::all_of(pieces_, is_row);
    if (is_board) return parse_spaced(text, options_.size);
  }
  return builder_.add_board_text(text, options_.size);
}

bool TextParser::parse_flat(std::string_view line, std::optional<Size> size) {
  if (size) return builder_.add_flat_board(line, *size);
  line = builder_.tiled(line);
  const std::size_t cells = count_composed_cells(line, options_.cells);
  const bool is_square = options_.cells.is_usually_square;
  if (cells == 1 || (is_told() && !is_square)) return builder_.add_row(line);
  if (const auto side = square_side(cells);
      side && is_square && (is_told() || is_usual_square(cells))) {
    return builder_.add_flat_board(line, {*side, *side});
  }
  if (cells > kMaxSide) return builder_.fail(too_many_columns());
  return builder_.fail(
      fmt::format("the line has {} cells and does not show its rows; end each with /, or give {}",
                  cells, option_name("size")));
}

// Blanks round cells are skipped, so a row whose first cells are empty would slide to the left.
bool TextParser::check_alignment(std::string_view block, bool are_blanks_meant) {
  // Most blocks have no tab and no indented line. With no branch, this loop uses vectors.
  unsigned char may_slide = block.empty() || !syntax_.is_cell_byte(block[0]);
  for (std::size_t i = 1; i < block.size(); ++i) {
    const signed char before = block[i - 1];
    const signed char byte = block[i];
    may_slide |= (byte == '\t') | ((before == '\n') & (byte <= ' '));
  }
  std::optional<std::string> first_gaps;
  std::optional<std::pair<std::size_t, std::size_t>> first;  // its indentation and length
  bool are_indented_alike = true;
  bool are_equally_long = true;
  while (may_slide != 0 && !block.empty()) {
    std::string_view line = take_row(block, '\n');
    line = line.substr(0, line.find_last_not_of('\r') + 1);
    const std::string_view row = syntax_.trim(line);
    if (syntax_.holds_nothing(row)) continue;
    const std::size_t indent = row.data() - line.data();
    if (!first) first.emplace(indent, line.size());
    are_indented_alike = are_indented_alike && indent == first->first;
    are_equally_long = are_equally_long && line.size() == first->second;
    if (row.find('\t') == std::string_view::npos) continue;
    std::string gaps;
    for (const char byte : line.substr(0, indent + row.size())) {
      if (byte == '\t' || !gaps.ends_with('x')) gaps += byte == '\t' ? '\t' : 'x';
    }
    const std::size_t shared = std::min(gaps.size(), first_gaps.value_or(gaps).size());
    if (!first_gaps) first_gaps = gaps;
    if (gaps.compare(0, shared, *first_gaps, 0, shared) != 0)
      return builder_.fail("a cell between tabs is empty; fill it, for Boggle with . for a hole");
  }
  return are_indented_alike || !(are_equally_long || are_blanks_meant) ||
         builder_.fail(
             "the rows start with different numbers of blanks, which are no cells; write "
             ". for a hole, or give the board as lists of cells");
}

// Skips comments. Empty at the end of the block.
std::string_view TextParser::take_grid_row(std::string_view& block) const {
  while (!block.empty()) {
    const std::string_view row = syntax_.trim_row(take_row(block, '\n'));
    if (!row.empty() && !syntax_.is_comment(row)) return row;
  }
  return {};
}

// Where digits can be cells, "2 2" above rows of two digits is a size only if it is their size.
std::optional<Size> TextParser::take_size_line(std::string_view& block) {
  std::string_view rest = block;
  const std::string_view first = take_grid_row(rest);
  const std::optional<Size> size = syntax_.two_numbers(first);
  if (!size) return std::nullopt;
  if (std::string_view ahead = rest; syntax_.may_be_digit_cells(first, take_grid_row(ahead))) {
    int rows = 0;
    for (ahead = rest; !take_grid_row(ahead).empty();) ++rows;
    if (*size != Size{rows, 2}) return std::nullopt;
    builder_.note(kDigitsAsSize);
  }
  block = rest;
  return size;
}

// In a board of one column nothing splits a row, yet "Qu" is a tile and "\"a\"" a quoted cell.
bool TextParser::is_lone_cell(std::string_view row, std::string_view next,
                              std::optional<Size> stated) const {
  if (row.size() == 3 && is_quote(row.front()) && row.back() == row.front()) return true;
  if (!options_.cells.has_tiles || !is_dice_tile(row)) return false;
  if (stated) return stated->cols == 1;
  return builder_.size().rows > 0 ? builder_.size().cols == 1 : next.size() == 1;
}

bool TextParser::parse_grid(std::string_view block, std::optional<Size> size) {
  if (block.find('\n') == std::string_view::npos && block.find('/') != std::string_view::npos) {
    return parse_slashed(syntax_.trim_row(block));
  }
  const std::optional<Size> stated = take_size_line(block);
  if (stated && stated->rows > kMaxSide) return builder_.fail(too_many_rows());
  if (stated && stated->cols > kMaxSide) return builder_.fail(too_many_columns());
  const bool takes_any_tile = stated || is_told();
  if (!check_alignment(block, /*are_blanks_meant=*/false)) return false;

  bool has_split_row = false;
  for (std::string_view row = take_grid_row(block); !row.empty();) {
    const std::string_view next = take_grid_row(block);
    const bool has_cells = syntax_.has_separator(row) || is_lone_cell(row, next, stated);
    has_split_row = has_split_row || has_cells;
    if (has_cells && !add_cells(row, takes_any_tile)) return false;
    if (next.empty() && builder_.size().rows == 0) {
      std::optional<Size> whole = stated;
      if (!stated && (size || !is_told())) whole = size_of_split_board(builder_.row_cells(), size);
      if (whole && whole->rows > 1) {
        return has_cells ? builder_.end_flat_board(*whole) : builder_.add_flat_board(row, *whole);
      }
    }
    if (!(has_cells ? builder_.end_row(row.end()) : builder_.add_row(row))) return false;
    row = next;
  }
  return check_grid_size(stated ? stated : size, stated.has_value(), has_split_row);
}

// Unless the form is certain, "pers latg" among the rows is more likely a board than two tiles.
bool TextParser::add_cells(std::string_view row, bool takes_any_tile) {
  // Most rows are single bytes with one separator between them, and need no splitting.
  while (row.size() > 2 && syntax_.is_cell_byte(row[0]) && syntax_.is_separator(row[1]) &&
         syntax_.is_cell_byte(row[2])) {
    builder_.add_cell({row.data(), 1});
    row.remove_prefix(2);
  }
  syntax_.split(row, pieces_);
  return std::ranges::all_of(pieces_, [&](std::string_view piece) {
    if (piece.size() <= 1 || takes_any_tile || syntax_.is_single(piece))
      return builder_.add_cell(piece);
    const bool may_be_tile = options_.cells.has_tiles && count_cells(piece) <= 3;
    return builder_.fail(fmt::format(
        "row {} has {} where one cell should be{}", builder_.size().rows + 1, excerpt(piece),
        may_be_tile ? "; put a tile in brackets, or give " + option_name("input_format") : ""));
  });
}

bool TextParser::check_grid_size(std::optional<Size> expected, bool is_stated, bool is_split) {
  const auto [rows, cols] = builder_.size();
  if (expected && *expected != builder_.size()) {
    return builder_.fail(fmt::format("the board is {}x{}, but {} says {}x{}", rows, cols,
                                     is_stated ? "its first line" : option_name("size"),
                                     expected->rows, expected->cols));
  }
  if (expected || is_told()) return true;
  const bool is_square = options_.cells.is_usually_square;
  const bool are_rows_boards = is_square && is_usual_square(cols);
  if (rows == 1 && cols > 1) builder_.note(kOneRow);
  const bool is_one_board = is_split && cols > 8
                                ? (are_rows_boards ? rows == cols : rows <= 2 * cols)
                                : is_split || is_grid_like(rows, cols);
  if (!is_square || is_one_board) return true;
  return builder_.fail(
      fmt::format("lines of {} cells could be rows or whole boards; say which with {} or {}", cols,
                  option_name("size"), option_name("input_format")));
}

}  // namespace gridwalk
