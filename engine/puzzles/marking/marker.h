// What reward needs of a puzzle: a way to mark the reply to one of its prompts.
#pragma once

#include <optional>
#include <string>

#include "engine/puzzles/marking/prompt_record.h"
#include "engine/puzzles/marking/reply_words.h"

namespace gridwalk {

struct Mark {
  double reward = 0;                    // from 0 to 1
  std::optional<std::string> answer{};  // as it was understood
  std::string reason{};
  std::string error{};  // of a prompt that cannot be marked

  static Mark right(std::string answer) { return {1, std::move(answer), "correct"}; }
  static Mark no_answer(std::string_view why) { return {.reason = std::string(why)}; }

  static Mark lacking(std::string_view field) {
    return {.error = "the metadata has no usable " + std::string(field)};
  }
};

// `mark_of` gives nothing for a GivenAnswer that is not what is `expected`.
template <typename MarkOf>
Mark mark_final_answer(const PromptRecord& prompt, std::size_t true_length,
                       const std::string& expected, const MarkOf& mark_of) {
  const FinalAnswer answer = prompt.answer(true_length);
  if (answer.readings.empty()) return Mark::no_answer(answer.why_none);
  for (const GivenAnswer& given : answer.readings) {
    if (std::optional<Mark> mark = mark_of(given)) return std::move(*mark);
  }
  const GivenAnswer& last = answer.readings.back();
  if (without_ornaments(last.text).empty()) return Mark::no_answer("the answer is empty");
  return Mark::no_answer(last.is_tagged
                             ? "the answer is not " + expected
                             : "the reply has no answer tags, and does not end in " + expected);
}

}  // namespace gridwalk
