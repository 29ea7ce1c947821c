#include "engine/puzzles/regions/batch_solver.h"

#include <fmt/format.h>

#include "engine/base/errors.h"
#include "engine/base/unicode.h"
#include "engine/input/record/cells.h"

namespace gridwalk {
namespace {

// Symbols of several bytes are solved as X and O.
regions::Symbols bytes_of(const RegionsSymbols& symbols) {
  if (!symbols.one_byte_each()) return {};
  return {symbols.wall[0], symbols.open[0], symbols.either_case};
}

}  // namespace

RegionsSymbols RegionsSymbols::parse(std::string_view text) {
  const std::string normal = to_nfc(text);
  std::string_view left = normal;
  if (count_cells(left, Puzzle::kRegions) == 2 && left.find('/') == std::string_view::npos) {
    const std::string_view wall = take_cell(left, Puzzle::kRegions);
    if (wall != left) return {std::string(wall), std::string(left), false};
  }
  throw UsageError(
      "symbols",
      fmt::format("'{}' is not two different characters, the wall and then the open cell (neither "
                  "can be /)",
                  text));
}

RegionsBoard::RegionsBoard(RegionsSymbols symbols, Kernel kernel)
    : symbols_(std::move(symbols)), capturer_(bytes_of(symbols_), kernel) {}

std::string_view RegionsBoard::capture(const Record& record) {
  if (!record.error.empty()) return record.error;
  if (record.null_board) return "the board is null";
  record_ = &record;
  const bool as_it_is = record.plain && symbols_.one_byte_each();
  const regions::Outcome outcome =
      capturer_.capture(as_it_is ? GridView{record.board.data(), record.size} : to_bytes());
  captured_ = outcome.captured;
  return outcome.stranger ? name_stranger(*outcome.stranger) : "";
}

GridView RegionsBoard::to_bytes() {
  const regions::Symbols bytes = bytes_of(symbols_);
  bytes_.release();
  for (std::string_view rest = record_->board; !rest.empty(); bytes_.append('/')) {
    std::string_view row = rest.substr(0, rest.find('/'));
    rest.remove_prefix(std::min(row.size() + 1, rest.size()));
    while (!row.empty()) {
      const std::string_view cell = take_cell(row, Puzzle::kRegions);
      const char other = cell.size() == 1 && symbols_.one_byte_each() ? cell[0] : '/';
      bytes_.append(cell == symbols_.wall   ? bytes.wall
                    : cell == symbols_.open ? bytes.open
                                            : other);
    }
  }
  return {bytes_.data(), record_->size};
}

std::string_view RegionsBoard::name_stranger(Cell cell) {
  std::string_view rest = record_->board;
  for (int row = 0; row < cell.row; ++row) rest.remove_prefix(rest.find('/') + 1);
  for (int col = 0; col < cell.col; ++col) take_cell(rest, Puzzle::kRegions);
  error_ = fmt::format("row {}, column {} is '{}', expected {} or {}", cell.row + 1, cell.col + 1,
                       take_cell(rest, Puzzle::kRegions), symbols_.wall, symbols_.open);
  return error_;
}

void RegionsBoard::write_board(char* out) const {
  const char small = symbols_.either_case ? 'a' - 'A' : 0;
  std::transform(record_->board.begin(), record_->board.end(), out,
                 [=](char c) { return c >= 'a' ? c - small : c; });
}

std::string_view RegionsBoard::board() {
  if (!symbols_.either_case) return record_->board;
  text_.release();
  write_board(text_.room(record_->board.size()));
  return {text_.data(), record_->board.size()};
}

std::string_view RegionsBoard::result() {
  const std::size_t length = GridView{nullptr, record_->size}.length();
  bytes_.release();
  write_result(bytes_.room(length));
  const std::string_view bytes{bytes_.data(), length};
  if (symbols_.one_byte_each()) return bytes;
  text_.release();
  for (const char c : bytes)
    text_.append(c == 'X' ? symbols_.wall : c == 'O' ? symbols_.open : "/");
  return text_.view();
}

}  // namespace gridwalk
