// Finds the answer in a model's reply. Pure functions, in time that is linear in the reply.
#pragma once

#include <string_view>
#include <vector>

namespace gridwalk {

inline constexpr const char* kNotJustAnAnswer =
    "the reply has no answer tags, and is not just an answer";

struct GivenAnswer {
  std::string_view text;  // a part of the reply, with no fence, label or emphasis around it
  bool is_tagged = false;
  std::string_view why_none{};  // if there is no answer to mark
};

// What is in the last pair of answer tags; or else after an opening tag that was never closed; or
// else all that follows the reasoning. A repeat of the question is passed over.
GivenAnswer answer_in(std::string_view reply, std::string_view question);

struct SaidWords {
  std::vector<std::string_view> words;
  bool is_prose = false;  // a sentence ends, and more follows
};

// All that is no letter parts words, so any style of list will do. The text is valid UTF-8.
SaidWords words_in(std::string_view text);

}  // namespace gridwalk
