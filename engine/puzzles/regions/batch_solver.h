// Solves Surrounded Regions records in whatever two characters they are written. One a thread.
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "core/regions/capturer.h"
#include "engine/base/buffer.h"
#include "engine/base/wording.h"
#include "engine/puzzles/regions/puzzle.h"
#include "engine/records/record/cells.h"
#include "engine/run/record_source.h"

namespace gridwalk::regions {

class BatchSolver : public RecordSolver {
 public:
  BatchSolver(TextSymbols symbols, Kernel kernel)
      : symbols_(std::move(symbols)), capturer_(bytes_of(symbols_), kernel) {}

  static bool next_is_quick() { return true; }

  // Returns what is wrong with the record, or nothing. The rest is for a good record, which must
  // stay valid.
  std::string_view capture(const Record& record, const Rules& rules = {}) {
    if (!record.error.empty()) return record.error;
    if (record.null_board) return "the board is null";
    record_ = &record;
    const bool as_it_is = record.plain && symbols_.one_byte_each();
    const Capture outcome = capturer_.capture(
        as_it_is ? GridView{record.board.data(), record.size} : to_bytes(), rules);
    captured_ = outcome.captured;
    return outcome.stranger ? name_stranger(*outcome.stranger) : "";
  }

  const Record& record() const { return *record_; }
  std::uint64_t captured() const { return captured_; }
  value::Counts sizes() { return capturer_.sizes(); }

  // In the exact symbols. Each is valid until the next record.
  std::string_view board() {
    if (!symbols_.either_case) return record_->board;
    board_text_.release();
    write_board(board_text_.room(record_->board.size()));
    return {board_text_.data(), record_->board.size()};
  }

  std::string_view result() {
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

  // The same with no copy, for symbols of one byte each: as many bytes as the record's board, and
  // perhaps scribbles on kPadding more.
  void write_board(char* out) const {
    const char small = symbols_.either_case ? 'a' - 'A' : 0;
    std::transform(record_->board.begin(), record_->board.end(), out,
                   [=](char c) { return c >= 'a' ? c - small : c; });
  }

  void write_result(char* out) const { capturer_.write_result(out); }

 private:
  // Symbols of several bytes are solved as X and O.
  static Symbols bytes_of(const TextSymbols& symbols) {
    if (!symbols.one_byte_each()) return {};
    return {symbols.wall[0], symbols.open[0], symbols.either_case};
  }

  std::string_view name_stranger(Cell cell) {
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

  GridView to_bytes() {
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

  TextSymbols symbols_;
  Capturer capturer_;
  const Record* record_ = nullptr;
  std::uint64_t captured_ = 0;
  Buffer bytes_;
  Buffer board_text_;
  Buffer result_text_;
  std::string error_;
};

}  // namespace gridwalk::regions
