// Show on the pipeline: a drawing of each result line, read or just solved.
#pragma once

#include <map>
#include <mutex>

#include "engine/rows/drawing/artist.h"
#include "engine/rows/schema.h"
#include "engine/run/pipeline/task.h"
#include "engine/run/row_task.h"

namespace gridwalk {

// The answers of a sheet, which wait for its end. Safe on any thread.
class Key {
 public:
  void add(std::uint64_t index, const Picture& picture);
  std::string html() const;

 private:
  mutable std::mutex mutex_;
  std::map<std::uint64_t, std::string> answers_;
};

class ShowTask final : public Task {
 public:
  // A line goes to the last of the `artists` whose marks it has, or else to the first.
  ShowTask(std::vector<Artist> artists, ShowOptions options, InputOptions input)
      : artists_(std::move(artists)), options_(std::move(options)), input_(std::move(input)) {}

  std::unique_ptr<Worker> make_worker() override;
  std::string header() const override;
  std::string footer() const override { return key_.html(); }

  // A drawing is never resumed or merged.
  Settings settings() const override { return {}; }

 private:
  std::vector<Artist> artists_;
  ShowOptions options_;
  InputOptions input_;
  Key key_;
};

// For TaskOptions::make_redraw: what show would draw of a line that has the format_to_draw().
// `input` is for reading such lines.
std::function<Redraw()> drawings_by(Artist artist, ShowOptions options, InputOptions input);

// The fields that were asked for, and those that no drawing can do without.
FormatOptions format_to_draw(std::optional<std::string> fields);

}  // namespace gridwalk
