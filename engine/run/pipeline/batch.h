// What travels through the pipeline: a run of records on the way in, their lines on the way out.
#pragma once

#include <cstdint>
#include <exception>
#include <optional>
#include <string>

#include "core/stop_token.h"
#include "engine/base/buffer.h"
#include "engine/base/clock.h"
#include "engine/records/record/raw_batch.h"
#include "engine/records/record_reader.h"
#include "engine/rows/row_writer.h"
#include "engine/run/pipeline/reduction.h"

namespace gridwalk {

struct Counts {
  std::uint64_t records = 0;
  std::uint64_t errors = 0;     // records that got an error line
  std::uint64_t undecided = 0;  // searches that ran out of budget
  std::uint64_t wrong = 0;      // results that failed a check

  std::uint64_t problems() const { return errors + undecided + wrong; }

  Counts& operator+=(const Counts& other) {
    records += other.records;
    errors += other.errors;
    undecided += other.undecided;
    wrong += other.wrong;
    return *this;
  }
};

// Owned by the pipeline, and used by one thread at a time.
struct Batch {
  // Lines past this many bytes wait until the earlier ones are written.
  static constexpr std::size_t kFullBytes = std::size_t{4} << 20;

  RawBatch raw;  // empty when the records are only numbers
  std::uint64_t first_index = 0;
  std::size_t size = 0;
  std::optional<Position> end;  // a piece of a batch knows it only if it is the last
  double progress = -1;         // of the whole source, from 0 to 1; negative if unknown

  Buffer lines;
  Buffer error_lines;       // those that are set apart
  Notes notes;              // in place of lines, for a reduction
  Counts counts;            // counts.records is also how far the worker has got
  std::string first_error;  // for the log
  Buffer journal;
  bool last = false;           // the run has what it came for
  std::exception_ptr failure;  // ends the run, once the lines before it are written

  Deadline deadline;  // after which other threads should get some of the records
  bool fail_fast = false;
  bool errors_apart = false;
  const StopToken* stop = nullptr;  // by the user, or by an earlier batch

  // Counts the record that the worker has got to as bad.
  BadRecord note_error(std::string_view error) {
    BadRecord bad{error, {}, 0};
    if (raw.layout) bad = {error, raw.file_name(), raw.spans[counts.records].line};
    if (counts.errors++ > 0) return bad;
    first_error =
        bad.file.empty() ? "" : std::string(bad.file) + ":" + std::to_string(bad.line) + ": ";
    first_error += error;
    return bad;
  }

  Buffer& place_of_errors() { return errors_apart ? error_lines : lines; }

  std::size_t output_bytes() const { return lines.size() + error_lines.size() + notes.text_bytes; }

  bool failed_fast() const { return fail_fast && counts.problems() > 0; }
  bool abandoned() const { return stop != nullptr && stop->stop_requested(); }

  // Whether a worker should go on to another line, where lines never take long.
  bool has_room() const {
    return counts.records < size && output_bytes() < kFullBytes && !failed_fast() && !abandoned();
  }

  // The same for any other. A batch is not overdue before its first record, so it gets somewhere.
  bool wants_more() const { return has_room() && (counts.records == 0 || !deadline.has_passed()); }
};

}  // namespace gridwalk
