// A job's one answer about all its rows, in place of a line for each.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "engine/run/pipeline/batch.h"

namespace gridwalk {

using TakeText = std::function<void(std::string_view piece)>;

// One thread at a time, but for make_sink().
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

  // The answer, a line at a time.
  virtual void write(const Counts& counts, const TakeText& take_line) const = 0;

  // What the answer of a whole job shows, if that needs saying.
  virtual std::string conclusion() const { return {}; }
};

}  // namespace gridwalk
