#include "engine/puzzles/regions/batch_solver.h"

#include <fmt/format.h>

#include "engine/base/wording.h"
#include "engine/records/record/cells.h"

namespace gridwalk::regions {
namespace {

// Symbols of several bytes are solved as X and O.
Symbols bytes_of(const TextSymbols& symbols) {
  if (!symbols.one_byte_each()) return {};
  return {symbols.wall[0], symbols.open[0], symbols.either_case};
}

}  // namespace

BatchSolver::BatchSolver(TextSymbols symbols, Kernel kernel)
    : symbols_(std::move(symbols)), capturer_(bytes_of(symbols_), kernel) {}

std::string_view BatchSolver::capture(const Record& record) {
  if (!record.error.empty()) return record.error;
  if (record.null_board) return "the board is null";
  record_ = &record;
  const bool as_it_is = record.plain && symbols_.one_byte_each();
  const Capture outcome =
      capturer_.capture(as_it_is ? GridView{record.board.data(), record.size} : to_bytes());
  captured_ = outcome.captured;
  return outcome.stranger ? name_stranger(*outcome.stranger) : "";
}

GridView BatchSolver::to_bytes() {
  const Symbols bytes = bytes_of(symbols_);
  bytes_.release();
  for (std::string_view rest = record_->board; !rest.empty(); bytes_.append('/')) {
    std::string_view row = take_row(rest);
    while (!row.empty()) {
      const std::string_view cell = take_cell(row);
      const char other = cell.size() == 1 && symbols_.one_byte_each() ? cell[0] : '/';
      bytes_.append(cell == symbols_.wall   ? bytes.wall
                    : cell == symbols_.open ? bytes.open
                                            : other);
    }
  }
  return {bytes_.data(), record_->size};
}

std::string_view BatchSolver::name_stranger(Cell cell) {
  std::string_view rest = record_->board;
  for (int row = 0; row < cell.row; ++row) take_row(rest);
  for (int col = 0; col < cell.col; ++col) take_cell(rest);
  error_ = fmt::format("row {}, column {} is '{}', expected {} or {}", cell.row + 1, cell.col + 1,
                       take_cell(rest), symbols_.wall, symbols_.open);
  if (symbols_.either_case && record_->board.find_first_of("XOxo") == std::string_view::npos) {
    error_ += fmt::format("; for other characters, give {} with the wall first, such as 10",
                          option_name("symbols"));
  }
  return error_;
}

void BatchSolver::write_board(char* out) const {
  const char small = symbols_.either_case ? 'a' - 'A' : 0;
  std::transform(record_->board.begin(), record_->board.end(), out,
                 [=](char c) { return c >= 'a' ? c - small : c; });
}

std::string_view BatchSolver::board() {
  if (!symbols_.either_case) return record_->board;
  board_text_.release();
  write_board(board_text_.room(record_->board.size()));
  return {board_text_.data(), record_->board.size()};
}

std::string_view BatchSolver::result() {
  const std::size_t length = GridView{nullptr, record_->size}.length();
  bytes_.release();
  write_result(bytes_.room(length));
  const std::string_view bytes{bytes_.data(), length};
  if (symbols_.one_byte_each()) return bytes;
  result_text_.release();
  for (const char c : bytes)
    result_text_.append(c == 'X' ? symbols_.wall : c == 'O' ? symbols_.open : "/");
  return result_text_.view();
}

}  // namespace gridwalk::regions
