// The ordered stage of input: takes each file in turn, tells its form and hands out whole records.
// One thread at a time.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/io/byte_source.h"
#include "engine/records/ahead/read_ahead.h"
#include "engine/records/record/raw_batch.h"
#include "engine/records/record/record.h"

namespace gridwalk {

// A place between two records.
struct Position {
  // The bits of `state`. Checkpoints hold them, so they keep their meanings.
  static constexpr std::uint64_t kVerbatim = 1;
  static constexpr std::uint64_t kInsideArray = 4;

  std::uint64_t file = 0;    // among the inputs, from 0
  std::uint64_t offset = 0;  // in the file's decoded text
  std::uint64_t line = 0;    // line ends before `offset`
  std::uint64_t index = 0;   // of the next record, over all inputs
  std::uint64_t state = 0;   // what the file's form remembers between records

  bool operator==(const Position&) const = default;
};

class RecordReader {
 public:
  // No file and no typed board, or "-", is standard input.
  // Throws UsageError for a file that cannot be read.
  RecordReader(std::vector<std::string> files, InputOptions options);
  ~RecordReader();

  // Tells the form of every regular file, so that an ambiguous one is refused before any output.
  void check_forms();

  // Calls `work` inside a run of so many threads. The idle ones read and cut ahead, in the files
  // whose forms were checked. That changes no record, position or message.
  void with_threads(int threads, const std::function<void()>& work,
                    std::size_t block_bytes = ReadAhead::kBlockBytes);
  ReadAheadTimes take_times();

  // Replaces `batch` with at least one record, or returns false at the end. It stops at
  // `max_records`, once it has copied `max_bytes`, and rather than wait for a slow pipe.
  // Throws UsageError for an ambiguous file, and IoError after the last whole record of a
  // damaged one, or of one that has changed since this reader was made.
  bool read(RawBatch& batch, std::size_t max_records, std::size_t max_bytes);

  // Reads on to just before that record, or to the end.
  void skip_to(std::uint64_t index);

  // Throws IoError if a file has been written to since this reader was made, even a finished one.
  void check_unchanged() const;

  // Of the typed boards and the files, in order.
  const std::vector<std::string>& inputs() const { return files_; }

  // Just after the last batch.
  Position position() const { return position_; }

  // Makes a fresh reader go on as the one that gave `position` would have.
  void seek(Position position) { position_ = position; }

  // From 0 to 1 by bytes on disk; negative if an input has no size.
  double progress() const;

 private:
  struct OpenFile;

  TextInput input_at(std::size_t i) const;
  void open_next();

  std::vector<std::string> files_;
  std::vector<std::optional<FileStamp>> stamps_;
  InputOptions options_;
  std::vector<std::uint64_t> bytes_before_;  // each file and the end; empty if a size is unknown
  std::vector<std::optional<FileSurvey>> surveys_;
  std::unique_ptr<ReadAhead> ahead_;
  std::unique_ptr<OpenFile> open_;
  Position position_;
};

}  // namespace gridwalk
