// A prompt with a model's reply beside it, as reward reads it. It borrows the record. One thread at
// a time.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/puzzles/marking/chat_reply.h"
#include "engine/puzzles/marking/final_answer.h"
#include "engine/records/record_view.h"

namespace gridwalk {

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

}  // namespace gridwalk
