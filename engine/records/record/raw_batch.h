// Whole records of one file, cut but not yet parsed. RecordReader fills a batch and RecordParser
// reads it; a batch is reused, and belongs to one thread at a time.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/limits.h"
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
  bool is_trial = false;                      // its doubts are noted, and not logged
  mutable unsigned doubts_warned = 0;         // a bit for each Doubt
  mutable std::set<std::string> keys_warned;  // of requests, which set nothing
};

// Where a record lies in some bytes.
struct RecordSpan {
  std::size_t offset = 0;
  std::uint64_t line = 0;  // where the record starts, from 1
  std::uint32_t length = 0;
  std::uint16_t trail = 0;  // in a block: the bytes after it that its cutter passed, as an LF
  bool refused = false;     // the bytes are an error message in place of the record
};

// Filled in place: copying a span that was just stored stalls the CPU.
inline RecordSpan& add_span(std::vector<RecordSpan>& spans, std::size_t offset, std::size_t length,
                            std::uint64_t line) {
  static_assert(2 * kMaxRecordBytes < UINT32_MAX);  // a board and its words
  RecordSpan& span = spans.emplace_back();
  span.offset = offset;
  span.length = length;
  span.line = line;
  return span;
}

struct RawRecord {
  std::string_view text;  // kPadding readable bytes follow
  std::uint64_t line = 0;
  bool refused = false;
};

// Records that stay in the block where they were cut. No other batch has their spans.
struct LentRecords {
  std::shared_ptr<const void> owner;
  const char* bytes = nullptr;
  std::span<RecordSpan> spans;
  std::uint64_t lines_before = 0;  // to add to theirs
};

// Its own records, and then any that were lent to it.
struct RawBatch {
  Buffer bytes;
  std::vector<RecordSpan> spans;
  LentRecords lent;
  std::shared_ptr<const FileLayout> layout;
  std::uint64_t first_index = 0;
  std::size_t input = 0;  // the file's place among them all

  std::string_view file_name() const { return layout->name; }

  std::size_t size() const { return spans.size() + lent.spans.size(); }

  RawRecord operator[](std::size_t i) const {
    if (i < spans.size())
      return {{bytes.data() + spans[i].offset, spans[i].length}, spans[i].line, spans[i].refused};
    const RecordSpan& span = lent.spans[i - spans.size()];
    return {{lent.bytes + span.offset, span.length}, lent.lines_before + span.line};
  }

  void add(const RawRecord& record) {
    add_span(spans, bytes.size(), record.text.size(), record.line).refused = record.refused;
    bytes.append(record.text);
  }

  // Leaves only this part of a record's text.
  void narrow(std::size_t i, std::string_view part) {
    RecordSpan& span = i < spans.size() ? spans[i] : lent.spans[i - spans.size()];
    span.offset += part.data() - (*this)[i].text.data();
    span.length = part.size();
  }

  // Lets go of the records' text.
  void release() {
    bytes.release();
    lent.owner.reset();
  }

  void clear() {
    bytes.release();
    spans.clear();
    lent = {};
  }
};

}  // namespace gridwalk
