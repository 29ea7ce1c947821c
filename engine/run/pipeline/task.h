// What a command gives the pipeline: where its records are, and a way to turn them into rows.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/kernel.h"
#include "engine/base/threads.h"
#include "engine/run/pipeline/batch.h"

namespace gridwalk {

using TakeText = std::function<void(std::string_view piece)>;

// A job's one answer about all its rows, in place of a line for each. One thread at a time, but for
// make_sink().
class Reduction {
 public:
  virtual ~Reduction() = default;

  // For one worker. `writer` is the task's, which gets the rows of bad records.
  virtual std::unique_ptr<RowSink> make_sink(const RowWriter* writer) = 0;

  // All that it has taken, as JSON on one line. Users keep this: docs/jobs.md gives the format.
  virtual void save(const TakeText& take) const = 0;
  virtual std::size_t saved_bytes() const { return 0; }  // roughly, if they can be many
  // Whether that is a list, or an object that ends in its only list, and so can be taken in parts.
  virtual bool saves_one_list() const { return true; }

  // Takes what was saved of the next records.
  virtual void take_saved(const std::string& json) = 0;

  // The header, which may be empty, and then the answer a line at a time.
  virtual void write(const Counts& counts, const TakeText& take_line) const = 0;

  // What the answer of a whole job shows, if that needs saying.
  virtual std::string conclusion() const { return {}; }
};

// Everything that decides a job's output, as names that a user would know and their values.
// Checkpoints and manifests store these, so a name or the spelling of a value must not change.
using StoredSettings = std::vector<std::pair<std::string, std::string>>;

inline std::optional<std::string> setting(const StoredSettings& settings, std::string_view name) {
  for (const auto& [key, value] : settings) {
    if (key == name) return value;
  }
  return std::nullopt;
}

inline void add_settings(StoredSettings& settings, const StoredSettings& more) {
  settings.insert(settings.end(), more.begin(), more.end());
}

// Where a command's records come from.
struct Source {
  std::vector<std::string> files{};
  InputOptions input{};
  // In place of files: so many are generated, or a library's caller passes them.
  std::optional<std::uint64_t> count{};
};

// What changes the speed of a run, and never its output.
struct Machine {
  Kernel kernel = best_kernel();
  std::optional<int> threads{};

  int thread_count() const { return threads ? *threads : usable_cpus(); }
};

// Owns the scratch for one batch at a time, and is used by one thread at a time.
class Worker {
 public:
  virtual ~Worker() = default;

  // Gives rows to the batch's sink while batch.wants_more(). If it stopped because the batch was
  // full or overdue, it is called again with the same batch, which may have lost its lines and its
  // later records.
  virtual void fill(Batch& batch) = 0;

  // How many records it has begun and not yet counted. The batch does not lose those.
  virtual std::size_t records_in_hand() const { return 0; }

  // Only for a task that keeps a memory: draft() runs in parallel, and then settle() for one batch
  // at a time and in order, both before fill(). What settle() must know after a resume, it
  // appends to batch.journal.
  virtual void draft(Batch& /*batch*/) {}
  virtual void settle(Batch& /*batch*/) {}
};

// A worker that calls `step` with a batch, for the record that the batch has got to.
template <typename Step>
std::unique_ptr<Worker> worker_of(Step step) {
  struct EachRecord final : Worker {
    explicit EachRecord(Step given) : step(std::move(given)) {}
    void fill(Batch& batch) override {
      for (; batch.wants_more(); ++batch.counts.records) step(batch);
    }
    Step step;
  };
  return std::make_unique<EachRecord>(std::move(step));
}

// Shared by all threads, and outlives its workers.
struct Task {
  Source source;
  Machine machine;
  StoredSettings settings{};
  std::function<std::unique_ptr<Worker>()> make_worker{};
  std::shared_ptr<const RowWriter> writer{};
  std::shared_ptr<Reduction> reduction{};  // which takes all rows but those of bad records
  std::function<std::shared_ptr<Reduction>()> make_reduction{};  // another like it, for other input

  // What follows the last line, for a task that is never resumed or split.
  std::function<std::string(bool is_stopped)> footer{};
  bool has_footer_if_stopped = false;

  bool has_slow_records = false;  // one can take minutes, and a hundred times as long as the next
  std::uint64_t boards_per_record = 1;

  // If a record's row depends on earlier records: takes back what they wrote to the journal.
  std::function<void(std::string_view journal)> recall{};

  bool keeps_memory() const { return recall != nullptr; }
  std::string header() const { return writer ? writer->header() : ""; }
};

// How a solver's rows give the words on a board.
struct CountedWords {
  // Each is a text, or ids. The ids of a second field count on from the end of its list.
  std::string_view fields;
  std::size_t ids = 0;
  // A word's place in that list, which is in code point order. A place is an id of its word too.
  std::function<std::uint32_t(std::uint32_t id)> place_of{};
  std::shared_ptr<const BriefStrings> list{};
};

// The reduction of --word-counts.
std::shared_ptr<Reduction> make_word_table(const Sink& sink, CountedWords words);

// A proof's job has this setting, since its records are classes of boards.
constexpr const char* kClassesSetting = "classes";

// The reduction of a proof. Its rows are ranked by score, and have a `board` and that board's
// `row`.
std::shared_ptr<Reduction> make_proved_boards(const StoredSettings& settings, const Sink& sink);

// Throws UsageError if a proof cannot write so many boards.
void require_room_for_proof(std::size_t boards);

}  // namespace gridwalk
