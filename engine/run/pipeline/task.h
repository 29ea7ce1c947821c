// What a command gives the pipeline: a way to turn records into lines.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/run/pipeline/batch.h"

namespace gridwalk {

// Everything that decides a job's output, as names that a user would know and their values.
// Checkpoints and manifests store these, so a name or the spelling of a value must not change.
using Settings = std::vector<std::pair<std::string, std::string>>;

inline std::optional<std::string> setting(const Settings& settings, std::string_view name) {
  for (const auto& [key, value] : settings) {
    if (key == name) return value;
  }
  return std::nullopt;
}

inline Settings format_settings(const LineFormat& format, std::string_view name) {
  Settings settings{{"fields", format.field_names()}, {"format", std::string(name)}};
  if (!format.kept().empty()) settings.emplace_back("kept columns", format.kept_names());
  return settings;
}

// Owns the scratch for one batch at a time, and is used by one thread at a time.
class Worker {
 public:
  virtual ~Worker() = default;

  // Appends lines while batch.wants_more(). If it stopped because the batch was full or overdue, it
  // is called again with the same batch, which may have lost its lines and its later records.
  virtual void fill(Batch& batch) = 0;

  // How many records it has begun and not yet counted. The batch does not lose those.
  virtual std::size_t records_in_hand() const { return 0; }

  // Only for a task that keeps a memory: draft() runs in parallel, and then settle() for one batch
  // at a time and in order, both before fill(). What settle() must know after a resume, it
  // appends to batch.journal.
  virtual void draft(Batch& /*batch*/) {}
  virtual void settle(Batch& /*batch*/) {}
};

// Shared by all threads, and outlives its workers.
class Task {
 public:
  virtual ~Task() = default;

  virtual std::unique_ptr<Worker> make_worker() = 0;
  virtual Settings settings() const = 0;

  // What comes before the first line.
  virtual std::string header() const = 0;

  // And after the last, for a task that is never resumed or split.
  virtual std::string footer() const { return {}; }

  // If there is one, the workers write notes for it, and of lines only error lines.
  virtual Reduction* reduction() { return nullptr; }

  // Whether one record can take minutes, and a hundred times as long as the next.
  virtual bool has_slow_records() const { return false; }

  // Whether a record's line depends on earlier records.
  virtual bool keeps_memory() const { return false; }
  virtual void recall(std::string_view /*journal*/) {}
};

}  // namespace gridwalk
