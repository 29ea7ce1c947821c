// What reward needs of a puzzle: a way to mark the reply to one of its prompts.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/puzzles/marking/reply_words.h"
#include "engine/records/record_view.h"
#include "engine/records/value.h"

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

struct ChatReply {
  std::string text;        // of the model's last message, less its parts that are thinking
  bool is_broken = false;  // that is not valid text, which is the model's doing
  std::string_view error;  // of a value in which no message of the model's can be found
};

// As the libraries of models store it: text, a chat, a message or its parts.
ChatReply read_reply(const Value& given);

// A prompt with a model's reply beside it, as reward reads it. It borrows the record. One thread at
// a time.
class PromptRecord {
 public:
  // Returns what is wrong with the record, or nothing. Nothing that a model can write makes it
  // wrong. An `answer` is marked in place of its reply.
  std::string read(const RecordView& record,
                   const std::optional<std::string>& answer = std::nullopt);
  bool has_bad_reply() const { return !reply_.error.empty(); }

  const Row& metadata() const { return metadata_; }
  std::string dataset() const {
    return metadata_["source_dataset"].is_filled() ? metadata_["source_dataset"].text() : "";
  }
  std::string level() const;
  // As text; empty if the game has no such option.
  std::string option(std::string_view name) const;

  // An answer that is far longer than the true one is not looked at.
  FinalAnswer answer(std::size_t true_length) const;

 private:
  RecordView metadata_;
  RecordView options_;
  std::string_view question_;
  ChatReply reply_;
};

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
