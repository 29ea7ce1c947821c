// What travels through the pipeline: a run of records on the way in, their lines on the way out.
#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <exception>
#include <optional>
#include <string>

#include "core/stop_token.h"
#include "engine/base/buffer.h"
#include "engine/base/clock.h"
#include "engine/records/record/raw_batch.h"
#include "engine/records/record_parser.h"
#include "engine/records/record_reader.h"
#include "engine/rows/row_writer.h"

namespace gridwalk {

struct Counts {
  std::uint64_t records = 0;
  std::uint64_t errors = 0;     // records that got an error line
  std::uint64_t undecided = 0;  // searches that ran out of budget
  std::uint64_t wrong = 0;      // results that failed a check
  std::uint64_t lines = 0;      // results and error lines in the output

  std::uint64_t problems() const { return errors + undecided + wrong; }

  Counts& operator+=(const Counts& other) {
    records += other.records;
    errors += other.errors;
    undecided += other.undecided;
    wrong += other.wrong;
    lines += other.lines;
    return *this;
  }
};

struct Batch;

// Takes the rows of one worker. This one writes them to the batch's lines.
class RowSink {
 public:
  explicit RowSink(const RowWriter* writer) : writer_(writer) {}
  virtual ~RowSink() = default;

  // The better a row is, the higher its rank.
  virtual void take(const Row& row, std::uint64_t rank, Batch& batch);
  virtual void take_error(const Row& row, std::string_view key, Batch& batch);
  // A row of a lower rank would change nothing. It never falls.
  virtual std::uint64_t bar() const { return 0; }

  // A reduction's sink gathers in parallel, up to end_batch(). Then commit() adds that to the
  // reduction, for one batch at a time and in order.
  virtual void end_batch() {}
  virtual void commit() {}

 protected:
  const RowWriter* writer_;
};

// Owned by the pipeline, and used by one thread at a time.
struct Batch {
  // Lines past this many bytes wait until the earlier ones are written.
  static constexpr std::size_t kFullBytes = std::size_t{4} << 20;

  // What it had just after an error line.
  struct Extent {
    std::size_t line_bytes;
    std::size_t error_bytes;
    Counts counts;
  };

  RawBatch raw;                          // empty when the records are only numbers
  const CallerBoards* caller = nullptr;  // in its place
  std::uint64_t first_index = 0;
  std::size_t size = 0;
  std::optional<Position> end;  // a piece of a batch knows it only if it is the last
  double progress = -1;         // of the whole source, from 0 to 1; negative if unknown

  ReadAheadTimes ahead;  // since the batch before

  RowSink* sink = nullptr;
  Buffer lines;
  Buffer error_lines;                // those that are set apart
  std::size_t gathered_bytes = 0;    // that the sink holds
  Counts counts;                     // counts.records is also how far the worker has got
  std::string first_error;           // for the log
  std::vector<Extent> after_errors;  // only if it `notes_errors`, so that it can end at any
  Buffer journal;
  bool last = false;           // the run has what it came for
  std::exception_ptr failure;  // ends the run, once the lines before it are written

  Deadline deadline;  // after which other threads should get some of the records
  bool fail_fast = false;
  bool errors_apart = false;
  bool notes_errors = false;
  const StopToken* stop = nullptr;  // by the user, or by an earlier batch

  // Of the record that the worker has got to.
  std::uint64_t index() const { return first_index + counts.records; }
  std::string place() const {
    return raw.layout ? fmt::format("{}:{}: ", raw.file_name(), raw[counts.records].line) : "";
  }
  void count_error(std::string_view error) {
    if (counts.errors++ == 0) first_error = place().append(error);
  }

  std::size_t output_bytes() const { return lines.size() + error_lines.size() + gathered_bytes; }

  bool failed_fast() const { return fail_fast && counts.problems() > 0; }
  bool abandoned() const { return stop != nullptr && stop->stop_requested(); }

  // Whether a worker should go on to another line, where lines never take long.
  bool has_room() const {
    return counts.records < size && output_bytes() < kFullBytes && !failed_fast() && !abandoned();
  }

  // The same for any other. A batch is not overdue before its first record, so it gets somewhere.
  bool wants_more() const { return has_room() && (counts.records == 0 || !deadline.has_passed()); }
};

inline void RowSink::take(const Row& row, std::uint64_t /*rank*/, Batch& batch) {
  writer_->write(row, batch.lines);
  ++batch.counts.lines;
}

inline void RowSink::take_error(const Row& row, std::string_view key, Batch& batch) {
  writer_->write_error(row, key, batch.errors_apart ? batch.error_lines : batch.lines);
  batch.counts.lines += batch.errors_apart ? 0 : 1;
  if (batch.notes_errors)
    batch.after_errors.push_back({batch.lines.size(), batch.error_lines.size(), batch.counts});
}

}  // namespace gridwalk
