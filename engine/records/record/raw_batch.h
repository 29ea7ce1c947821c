// Whole records of one file, cut but not yet parsed. RecordReader fills a batch and RecordParser
// reads it; a batch is reused, and belongs to one thread at a time.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/buffer.h"
#include "engine/records/record/record.h"

namespace gridwalk {

// Where the columns that we know lie in a CSV file.
struct CsvColumns {
  static constexpr std::size_t kAbsent = SIZE_MAX;

  char delimiter = ',';
  std::size_t count = 0;
  std::size_t board = kAbsent;
  std::size_t id = kAbsent;
  std::size_t word = kAbsent;
  std::size_t bonus = kAbsent;
  std::size_t error = kAbsent;
  std::vector<std::size_t> kept{};   // for each of InputOptions::keep
  std::vector<std::string> names{};  // of them all
};

// What is known of a file's form once its first lines are read. Only its warnings change.
struct FileLayout {
  std::string name;
  InputForm form = InputForm::kLines;
  std::uint64_t first_line = 0;  // where the form begins; what precedes it and is no title is bad
  std::optional<Size> size;      // of boards whose text does not show it
  std::string header;            // of CSV
  CsvColumns columns;
  mutable unsigned doubts_warned = 0;         // a bit for each Doubt
  mutable std::set<std::string> keys_warned;  // of requests, which set nothing
};

struct RecordSpan {
  std::size_t offset = 0;
  std::size_t length = 0;
  std::uint64_t line = 0;  // where the record starts, from 1
  bool refused = false;    // the bytes are an error message in place of the record
};

struct RawBatch {
  Buffer bytes;
  std::vector<RecordSpan> spans;
  std::shared_ptr<const FileLayout> layout;
  std::uint64_t first_index = 0;

  std::string_view file_name() const { return layout->name; }

  RecordSpan& add_span(std::size_t offset, std::size_t length, std::uint64_t line) {
    RecordSpan& span = spans.emplace_back();
    span.offset = offset;
    span.length = length;
    span.line = line;
    return span;
  }
};

}  // namespace gridwalk
