// Solves Surrounded Regions records in whatever two characters they are written. One a thread.
#pragma once

#include <string>
#include <string_view>

#include "core/regions/capturer.h"
#include "engine/base/buffer.h"
#include "engine/puzzles/regions/symbols.h"
#include "engine/run/record_source.h"

namespace gridwalk::regions {

class BatchSolver : public RecordSolver {
 public:
  BatchSolver(TextSymbols symbols, Kernel kernel);

  static bool next_is_quick() { return true; }

  // Returns what is wrong with the record, or nothing. The rest is for a good record, which must
  // stay valid.
  std::string_view capture(const Record& record);

  const Record& record() const { return *record_; }
  std::uint64_t captured() const { return captured_; }

  // In the exact symbols. Each is valid until the next record.
  std::string_view board();
  std::string_view result();

  // The same with no copy, for symbols of one byte each: as many bytes as the record's board, and
  // perhaps scribbles on kPadding more.
  void write_board(char* out) const;
  void write_result(char* out) const { capturer_.write_result(out); }

 private:
  std::string_view name_stranger(Cell cell);
  GridView to_bytes();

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
