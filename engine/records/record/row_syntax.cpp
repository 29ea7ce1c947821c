#include "engine/records/record/row_syntax.h"

#include <algorithm>
#include <climits>
#include <cmath>

#include "core/limits.h"
#include "core/utf8.h"
#include "engine/base/parse_number.h"
#include "engine/base/unicode.h"
#include "engine/records/record/cells.h"

namespace gridwalk {
namespace {

// The first and last bytes of the no-break and wide blanks, as web pages and East Asian text have.
constexpr std::string_view kEndsOfWideBlanks = "\xc2\xe2\xe3\x80\x82\x83\x87\x89\xa0\xaf";

bool is_ascii_digit(char byte) { return byte >= '0' && byte <= '9'; }

// A number too large for an int is INT_MAX, which is past every limit.
std::optional<int> positive_number(std::string_view piece) {
  if (piece.empty() || piece.front() == '0') return std::nullopt;
  if (!std::ranges::all_of(piece, is_ascii_digit)) return std::nullopt;
  return parse_number<int>(piece).value_or(INT_MAX);
}

}  // namespace

bool has_digit(std::string_view text) { return std::ranges::any_of(text, is_ascii_digit); }

bool is_dice_tile(std::string_view piece) {
  constexpr std::array kTiles = {"qu", "th", "in", "er", "he", "an"};
  return piece.size() == 2 && std::ranges::any_of(kTiles, [piece](const char* tile) {
           return equals_in_any_case(piece, tile);
         });
}

std::optional<int> square_side(std::size_t cells) {
  const auto side = static_cast<std::size_t>(std::sqrt(static_cast<double>(cells)));
  if (side * side != cells) return std::nullopt;
  return static_cast<int>(side);
}

bool is_usual_square(std::size_t cells) {
  return cells == 9 || cells == 16 || cells == 25 || cells == 36;
}

std::optional<Size> size_of_flat_board(std::size_t cells, const InputOptions& options) {
  if (options.size) return options.size->cells() == cells ? options.size : std::nullopt;
  const auto side = options.cells.is_usually_square ? square_side(cells) : std::nullopt;
  return side ? std::optional(Size{*side, *side}) : std::nullopt;
}

bool is_grid_like(std::size_t rows, std::size_t cols) {
  return (rows <= 8 && cols <= 8) || (rows <= 2 * cols && cols <= 2 * rows);
}

RowSyntax::RowSyntax(const InputOptions& options)
    : cells_(options.cells),
      symbols_(to_lower(options.symbols.empty() ? cells_.symbols : options.symbols)),
      has_comments_(symbols_.find('#') == std::string::npos) {
  for (const unsigned char byte : {' ', '\t', '\r'}) roles_[byte] = kBlank;
  for (const unsigned char byte : {',', ';'}) roles_[byte] = kComma;
  for (const unsigned char byte : symbols_) roles_[byte] = kCell;
  for (const unsigned char byte : kEndsOfWideBlanks) roles_[byte] = kPartOfWideBlank;
}

bool RowSyntax::has_separator(std::string_view row) const {
  if (row.size() > 1 && is_separator(row[1])) return true;
  unsigned roles = 0;
  for (const char byte : row) roles |= role(byte);
  return (roles & (kBlank | kComma)) != 0 || (roles != 0 && has_blank(row));
}

bool RowSyntax::has_blank(std::string_view row) const {
  while (!row.empty() && blank_length(row) == 0) row.remove_prefix(1);
  return !row.empty();
}

bool RowSyntax::may_be_row(std::string_view comment, std::string_view row) const {
  const auto parts_cells = [this](char byte) { return is_separator(byte); };
  return comment.starts_with('#') && !holds_nothing(row) &&
         row.find('/') == std::string_view::npos &&
         std::ranges::equal(trim_row(comment), trim_row(row), {}, parts_cells, parts_cells);
}

[[gnu::noinline]] std::size_t RowSyntax::length_if_wide_blank(std::string_view text) const {
  const std::size_t wide = wide_blank_length(text);
  return wide > 0 && symbols_.find(text.substr(0, wide)) == std::string::npos ? wide : 0;
}

std::string_view RowSyntax::trim_front(std::string_view text) const {
  while (const std::size_t length = blank_length(text)) text.remove_prefix(length);
  return text;
}

std::string_view RowSyntax::trim_blanks(std::string_view line) const {
  line = trim_front(line);
  while (!line.empty()) {
    std::size_t last = line.size() - 1;
    while (last > 0 && (line[last] & 0xc0) == 0x80) --last;
    if (blank_length(line.substr(last)) == 0) break;
    line = line.substr(0, last);
  }
  return line;
}

std::string_view RowSyntax::trim_row(std::string_view line) const {
  line = trim(line);
  while (!line.empty() && role(line.back()) == kComma) line = trim(line.substr(0, line.size() - 1));
  return line;
}

void RowSyntax::split(std::string_view row, std::vector<std::string_view>& pieces) const {
  pieces.clear();
  while (!row.empty() && pieces.size() < kMaxRowBytes) {
    std::size_t length = 0;
    while (length < row.size() && role(row[length]) != kComma &&
           blank_length(row.substr(length)) == 0)
      ++length;
    const bool is_quoted = length > 2 && is_quote(row.front()) && row[length - 1] == row.front();
    pieces.push_back(is_quoted ? row.substr(1, length - 2) : row.substr(0, length));
    row = trim_front(row.substr(length));
    if (!row.empty() && role(row.front()) == kComma) row = trim_front(row.substr(1));
  }
}

bool RowSyntax::is_single(std::string_view piece) const {
  return count_composed_cells(piece, cells_) == 1 || is_dice_tile(piece);
}

bool RowSyntax::is_plausible(std::string_view cell) const {
  if (cell.empty()) return false;
  if (has_symbols()) return symbols_.find(to_lower(cell)) != std::string::npos;
  const char32_t point = take_code_point(cell);
  return !cells_.are_letters || is_letter(point) ||
         std::u32string_view(U"._?*").find(point) != std::u32string_view::npos;
}

std::optional<Size> RowSyntax::two_numbers(std::string_view row) const {
  constexpr std::size_t kLongest = 64;
  if (row.empty() || !is_ascii_digit(row.front()) || row.size() > kLongest) return std::nullopt;
  const auto gap = std::ranges::find_if_not(row, is_ascii_digit) - row.begin();
  std::string_view second = trim_front(row.substr(gap));
  if (!second.empty() && role(second.front()) == kComma) second = trim_front(second.substr(1));
  const std::optional<int> rows = positive_number(row.substr(0, gap));
  const std::optional<int> cols = positive_number(second);
  if (!rows || !cols) return std::nullopt;
  return Size{*rows, *cols};
}

bool RowSyntax::may_be_digit_cells(std::string_view row, std::string_view next_row) const {
  const auto is_cell = [this](std::string_view piece) {
    return piece.size() == 1 && is_plausible(piece);
  };
  std::vector<std::string_view> pieces;
  split(row, pieces);
  if (!std::ranges::all_of(pieces, is_cell)) return false;
  if (next_row.empty()) return has_symbols();
  split(next_row, pieces);
  return pieces.size() == 2 && has_digit(next_row);
}

}  // namespace gridwalk
