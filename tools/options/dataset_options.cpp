#include "tools/options/dataset_options.h"

#include <fmt/format.h>

#include "engine/base/errors.h"
#include "engine/base/unicode.h"
#include "engine/io/text_stream.h"
#include "tools/options/shared_options.h"

namespace gridwalk {
namespace {

std::optional<std::string> template_from(const Arguments& arguments) {
  const std::optional<ListSource> source = arguments.list("template");
  if (!source) return std::nullopt;
  if (source->words) throw UsageError("template", "give a path or an open file");
  return read_small_file(*source);
}

}  // namespace

Options dataset_options() {
  return {{"difficulty", "easy|medium|hard",
           "grade by the reasoning needed; it sets the defaults of the options below"},
          {"split", "train|validation|test",
           "make only boards of this split; no seed gives them to another"},
          {"unique", "", "no board is a rotation or reflection of an earlier one"},
          {"prompts", "",
           "write {question, answer, metadata} records, of medium difficulty unless given another"},
          {"template", "FILE",
           "write prompts in these words, with places {board}, {rows}, {columns}, {rules}, "
           "{answer_format}, and for search {word}"}};
}

std::optional<Difficulty> difficulty_from(const Arguments& arguments) {
  return arguments.choice<Difficulty>("difficulty", {"easy", "medium", "hard"});
}

TaskOptions generating_options_from(const Arguments& arguments) {
  TaskOptions task{format_from(arguments), kernel_from(arguments),
                   arguments.has("prompts") || arguments.has("template"), reducing_from(arguments)};
  if (task.prompts && task.format.syntax != Syntax::kJsonl) {
    throw UsageError(fmt::format("{} are JSON Lines, and cannot have another {}",
                                 option_name("prompts"), option_name("format")));
  }
  task.difficulty = difficulty_from(arguments);
  task.is_level_implied = task.prompts && !task.difficulty;
  if (task.is_level_implied) task.difficulty = Difficulty::kMedium;
  task.prompt_template = template_from(arguments);
  return task;
}

Sampling sampling_from(const Arguments& arguments) {
  arguments.forbid_together("unique", "shard");
  return {.unique = arguments.has("unique"),
          .split = arguments.choice<Split>("split", {"train", "validation", "test"})};
}

}  // namespace gridwalk
