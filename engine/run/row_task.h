// Any puzzle on the pipeline: records from an origin, through its solver, to its lines.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "core/kernel.h"
#include "engine/puzzles/generating/difficulty.h"
#include "engine/puzzles/generating/prompts.h"
#include "engine/puzzles/solving/origin.h"
#include "engine/rows/schema.h"
#include "engine/run/reduce/reductions.h"

namespace gridwalk {

class PuzzleTask;

// How one puzzle's lines are made. line_worker.h has the worker.
struct LineRecipe {
  std::function<std::unique_ptr<Worker>(const PuzzleTask&)> make_worker;
  std::vector<Field> usual;  // after index, id and board
  std::vector<Field> on_request;
  Settings settings;

  // If a line's words are of a list, and go by their ids.
  std::size_t word_ids = 0;
  SpellWord spell{};

  PromptForm prompt_form{};  // of puzzles that are generated
};

// Replaces the line that starts at `start` and ends `lines`. One thread at a time.
using Redraw = std::function<void(Buffer& lines, std::size_t start)>;

struct TaskOptions {
  FormatOptions format;
  Kernel kernel = Kernel::kPortable;
  bool prompts = false;  // wrap each line in a question and its answer
  Reducing reducing{};
  std::function<Redraw()> make_redraw{};         // for drawings in place of lines
  std::optional<Difficulty> difficulty{};        // which prompts must have
  bool is_level_implied = false;                 // by prompts, and not given
  std::optional<std::string> prompt_template{};  // its text
};

class PuzzleTask final : public Task {
 public:
  PuzzleTask(LineRecipe lines, std::unique_ptr<Origin> origin, TaskOptions options);

  std::unique_ptr<Worker> make_worker() override { return lines_.make_worker(*this); }
  Settings settings() const override;
  std::string header() const override { return format_.header(); }
  Reduction* reduction() override { return reduction_.get(); }
  bool keeps_memory() const override { return origin_->keeps_memory(); }
  void recall(std::string_view journal) override { origin_->recall(journal); }

  const LineFormat& format() const { return format_; }
  const LineRecipe& recipe() const { return lines_; }
  Reduce reduces_to() const { return options_.reducing.to; }
  std::uint64_t bar() const { return reduction_ ? reduction_->bar() : 0; }
  bool writes_answers() const {
    return reduces_to() == Reduce::kNothing || reduces_to() == Reduce::kTop;
  }
  Redraw make_redraw() const { return options_.make_redraw ? options_.make_redraw() : nullptr; }
  bool prompts() const { return options_.prompts; }
  const PromptTemplate& wording() const { return *wording_; }  // of prompts
  void write_difficulty(LineWriter& writer, std::optional<Difficulty> own) const;
  Kernel kernel() const { return options_.kernel; }
  std::unique_ptr<Supply> make_supply() const { return origin_->make_supply(); }

 private:
  LineRecipe lines_;
  std::unique_ptr<Origin> origin_;
  TaskOptions options_;
  std::optional<PromptTemplate> wording_;
  LineFormat format_;
  std::unique_ptr<Reduction> reduction_;
};

inline std::unique_ptr<Task> reading_task(LineRecipe lines, const InputOptions& input,
                                          const TaskOptions& options) {
  return std::make_unique<PuzzleTask>(std::move(lines), std::make_unique<InputOrigin>(input),
                                      options);
}

}  // namespace gridwalk
