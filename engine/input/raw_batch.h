// Whole records of one file, cut but not yet parsed. RecordReader fills a batch and RecordParser
// reads it; a batch is reused, and belongs to one thread at a time.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/buffer.h"
#include "engine/input/record.h"

namespace gridwalk {

// What is known of a file's form once its first lines are read. It never changes afterwards.
struct FileLayout {
  static constexpr int kNoColumn = -1;

  std::string name;
  InputForm form = InputForm::kLines;
  char delimiter = ',';
  int columns = 0;
  int board_column = kNoColumn;
  int id_column = kNoColumn;
  int word_column = kNoColumn;
  int words_column = kNoColumn;
  int bonus_column = kNoColumn;
  int error_column = kNoColumn;
};

// What the reader learnt of a record while cutting it.
enum class SpanKind : std::uint8_t {
  kWhole,
  kBoardAndWords,  // a bare JSON board, a line end, and its bare word or words
  kRefused,        // the bytes are an error message in place of the record
};

struct RecordSpan {
  std::size_t offset = 0;
  std::size_t length = 0;
  std::uint64_t line = 0;  // where the record starts, from 1
  SpanKind kind = SpanKind::kWhole;
};

struct RawBatch {
  Buffer bytes;
  std::vector<RecordSpan> spans;
  std::shared_ptr<const FileLayout> layout;
  std::uint64_t first_index = 0;

  std::string_view file_name() const { return layout->name; }
};

}  // namespace gridwalk
