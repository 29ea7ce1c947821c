// Finds the final answer in a model's reply, in time that is linear in the reply. Pure functions.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridwalk {

struct GivenAnswer {
  std::string text;  // with no markup
  bool is_tagged = false;
  bool is_doubtful = false;  // it may be only prose, and there is another reading
};

struct FinalAnswer {
  std::vector<GivenAnswer> readings;  // the first that a puzzle can read counts
  std::string_view why_none{};
};

// An answer of more than `most_bytes` is not looked at.
FinalAnswer final_answer(std::string_view reply, std::string_view question, std::size_t most_bytes);

}  // namespace gridwalk
