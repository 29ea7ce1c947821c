// Solves a Surrounded Regions record in whatever two characters it is written. One a thread.
#pragma once

#include <string>
#include <string_view>

#include "core/regions/capturer.h"
#include "engine/base/buffer.h"
#include "engine/input/record/record.h"

namespace gridwalk {

// The wall and the open cell.
struct RegionsSymbols {
  std::string wall = "X";
  std::string open = "O";
  bool either_case = true;

  // From the two characters that a user gives. Throws UsageError.
  static RegionsSymbols parse(std::string_view text);

  bool one_byte_each() const { return wall.size() == 1 && open.size() == 1; }
};

class RegionsBoard {
 public:
  RegionsBoard(RegionsSymbols symbols, Kernel kernel);

  // Returns what is wrong with the record, or nothing. The rest is for a good record, which must
  // stay valid.
  std::string_view capture(const Record& record);

  std::uint64_t captured() const { return captured_; }

  // In the exact symbols. Valid until the next call of either.
  std::string_view board();
  std::string_view result();

  // The same with no copy, for symbols of one byte each: as many bytes as the record's board, and
  // perhaps scribbles on kPadding more.
  void write_board(char* out) const;
  void write_result(char* out) const { capturer_.write_result(out); }

 private:
  std::string_view name_stranger(Cell cell);
  GridView to_bytes();

  RegionsSymbols symbols_;
  regions::Capturer capturer_;
  const Record* record_ = nullptr;
  std::uint64_t captured_ = 0;
  Buffer bytes_;
  Buffer text_;
  std::string error_;
};

}  // namespace gridwalk
