// What reward needs of a puzzle: a way to mark the reply to one of its prompts.
#pragma once

#include <optional>
#include <string>

#include "engine/results/reward/prompt_record.h"

namespace gridwalk {

struct Mark {
  double reward = 0;                    // from 0 to 1
  std::optional<std::string> answer{};  // as it was understood
  std::string reason{};
  std::string error{};  // of a prompt that cannot be marked

  static Mark right(std::string answer) { return {1, std::move(answer), "correct"}; }
  static Mark no_answer(std::string_view why) { return {.reason = std::string(why)}; }

  // Of an answer that is not `expected`.
  static Mark unreadable(const GivenAnswer& given, const std::string& expected) {
    return no_answer(given.is_tagged ? "the answer is not " + expected : kNotJustAnAnswer);
  }

  static Mark lacking(Field field) {
    return {.error = "the metadata has no usable " + std::string(field_name(field))};
  }
};

struct Marker {
  std::string_view puzzle;
  Mark (*mark)(PromptRecord&);  // safe on any thread
};

}  // namespace gridwalk
