// A prompt with a model's reply beside it, as reward reads it. One thread at a time; a view lasts
// until the next read().
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "engine/puzzles/marking/chat_reply.h"
#include "engine/puzzles/marking/final_answer.h"
#include "engine/records/result_line.h"

namespace gridwalk {

class PromptRecord {
 public:
  // Returns what is wrong with the record, or nothing. Nothing that a model can write makes it
  // wrong. kPadding readable bytes follow `json`. An `answer` is marked in place of its reply.
  std::string read(std::string_view json, std::optional<std::string_view> answer = std::nullopt);

  std::string_view id() const { return id_; }  // JSON text, or empty
  std::string_view dataset() const { return dataset_; }
  std::string_view level() const { return level_; }
  ResultLine& metadata() { return metadata_; }

  // As text; empty if the game has no such option.
  std::string_view option(std::string_view name) const;

  // An answer that is far longer than the true one is not looked at.
  FinalAnswer answer(std::size_t true_length) const;

 private:
  bool read_member(const std::string& key);
  bool read_metadata();
  bool read_metadata_member(JsonCursor& cursor, const std::string& key);

  JsonCursor cursor_;
  JsonCursor text_cursor_;  // in metadata that were saved as text
  Buffer metadata_text_;
  ResultLine metadata_;
  std::string id_;
  std::string dataset_;
  std::string level_;
  std::map<std::string, std::string, std::less<>> options_;
  std::string question_;
  std::optional<ChatReply> reply_;
};

}  // namespace gridwalk
