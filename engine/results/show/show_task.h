// Show on the pipeline: a drawing of each result line, read or just solved.
#pragma once

#include "engine/output/line_format.h"
#include "engine/pipeline/task.h"
#include "engine/results/show/artist.h"

namespace gridwalk {

class ShowTask final : public Task {
 public:
  // A line goes to the last of the `artists` whose marks it has, or else to the first.
  ShowTask(std::vector<Artist> artists, ShowOptions options, InputOptions input)
      : artists_(std::move(artists)), options_(std::move(options)), input_(std::move(input)) {}

  std::unique_ptr<Worker> make_worker() override;
  std::string header() const override { return std::string(options_.html ? page_head() : ""); }

  // A drawing is never resumed or merged.
  Settings settings() const override { return {}; }

 private:
  std::vector<Artist> artists_;
  ShowOptions options_;
  InputOptions input_;
};

// Writes what show would draw of the lines of another task, which has the format_to_draw().
class DrawnTask final : public Task {
 public:
  // `input` is for reading those lines.
  DrawnTask(std::unique_ptr<Task> solving, Artist artist, ShowOptions options, InputOptions input)
      : solving_(std::move(solving)),
        artists_{std::move(artist)},
        options_(std::move(options)),
        input_(std::move(input)) {}

  std::unique_ptr<Worker> make_worker() override;
  std::string header() const override { return ""; }
  Settings settings() const override;

 private:
  std::unique_ptr<Task> solving_;
  std::vector<Artist> artists_;
  ShowOptions options_;
  InputOptions input_;
};

// The fields that were asked for, and those that no drawing can do without.
FormatOptions format_to_draw(std::optional<std::string> fields);

}  // namespace gridwalk
