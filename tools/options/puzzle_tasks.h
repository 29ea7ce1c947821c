// The options of solving, generate, verify and reward for any puzzle, and the tasks that they
// become.
#pragma once

#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/commands/reward.h"
#include "engine/commands/verify.h"
#include "tools/options/dataset_options.h"
#include "tools/options/puzzle_flags.h"
#include "tools/options/shared_options.h"

namespace gridwalk {

// Also tells the reader of them.
template <typename Puzzle>
auto options_from(const Arguments& arguments, InputOptions& input) {
  auto options = flags_of(Puzzle{}).options_from(arguments);
  input.cells = Puzzle::kCells;
  Puzzle::describe_input(options, input);
  // Where there is a list of words, the column is that list's.
  if (Puzzle::kCells.has_words && !arguments.has("words")) {
    input.word_column = arguments.text("word-column").value_or(input.word_column);
  }
  return options;
}

template <typename Puzzle>
Options solve_options(const Flags<Puzzle>& flags) {
  return joined({flags.playing, flags.selecting, flags.reducing, keep_options()});
}

template <typename Puzzle>
LineRecipe lines_from(const Arguments& arguments, typename Puzzle::Options options) {
  return Puzzle::lines(std::move(options), flags_of(Puzzle{}).selection_from(arguments));
}

template <typename Puzzle>
Options generate_options(const Flags<Puzzle>& flags) {
  return joined({{{"count", "N", "how many puzzles (default: 1)"}},
                 seed_options(),
                 dataset_options(),
                 flags.ordering,
                 flags.reducing});
}

inline std::uint64_t count_from(const Arguments& arguments) {
  return arguments.number("count", 0, INT64_MAX).value_or(1);
}

// Tells the reader of the requests, if there are any, and returns their file unless they are in
// memory.
template <typename Puzzle>
std::vector<std::string> requests_from(const Arguments& arguments, InputOptions& input) {
  const std::optional<ListSource> source = arguments.list("requests");
  if (!source && arguments.has("keep"))
    throw UsageError("keep", "it needs " + option_name("requests"));
  if (!source) return {};
  for (const char* const other : {"count", "word-counts"})
    arguments.forbid_together("requests", other);
  input.requests = flags_of(Puzzle{}).requests;
  if (!source->bytes) return {source->name};
  input.boards = {std::string(*source->bytes)};
  input.boards_option = "requests";
  input.boards_encoding = source->encoding;
  return {};
}

template <typename Puzzle>
std::unique_ptr<Task> generating_task_from(const Arguments& arguments, const InputOptions& input,
                                           std::uint64_t (*choose_seed)(const Arguments&)) {
  const TaskOptions task = generating_options_from(arguments);
  Sampling sampling = sampling_from(arguments);
  const Generator generator = Puzzle::generator(flags_of(Puzzle{}).order_from(arguments), task);
  sampling.seed = choose_seed(arguments);
  return generating_task(generator, sampling, task, input);
}

template <typename Puzzle>
Options verify_options(const Flags<Puzzle>& flags) {
  return joined({flags.playing,
                 {{"sample", "SHARE", "check only this share of the records, such as 0.01"}},
                 keep_options()});
}

// Also tells the reader of the puzzle.
template <typename Puzzle>
std::unique_ptr<Task> verifying_task_from(const Arguments& arguments, InputOptions& input) {
  Checks checks = Puzzle::checks(options_from<Puzzle>(arguments, input));
  // Results are written in UTF-8, whatever the lists that they were made with.
  if (arguments.has("dict") || arguments.has("words") || arguments.has("hide"))
    input.encoding = InputOptions().encoding;
  const double sample = arguments.fraction("sample").value_or(1);
  if (sample == 0) throw UsageError(option_name("sample") + " 0 would check nothing");
  if (sample < 1) log_info("checking {:g}% of the records", 100 * sample);
  return std::make_unique<VerifyTask>(std::move(checks), input, format_from(arguments), sample);
}

// Also tells the reader of the form.
inline std::unique_ptr<Task> reward_task_from(const Arguments& arguments, InputOptions& input) {
  input.form = InputForm::kJson;
  input.takes_invalid_text = true;  // which in a reply is the model's doing
  return reward_task(all_markers(), format_from(arguments));
}

}  // namespace gridwalk
