// A prompt with a model's reply beside it, as reward reads it. One thread at a time; a view lasts
// until the next read().
#pragma once

#include <set>
#include <string>
#include <string_view>

#include "engine/results/result_line.h"
#include "engine/results/reward/reply.h"

namespace gridwalk {

class PromptRecord {
 public:
  // Returns what is wrong with the record, or nothing. No reply makes it wrong, however broken.
  // kPadding readable bytes follow `json`.
  std::string read(std::string_view json);

  std::string_view id() const { return id_; }  // JSON text, or empty
  std::string_view dataset() const { return dataset_; }
  ResultLine& metadata() { return metadata_; }
  bool has_option(const std::string& name) const { return switched_on_.contains(name); }

  // An answer that is far longer than the true one is not looked at.
  GivenAnswer answer(std::size_t true_length) const;

 private:
  bool read_member(const std::string& key);
  bool read_reply(int depth);
  bool read_metadata();

  template <typename ReadValue>
  bool read_members(const ReadValue& read_value);

  JsonCursor cursor_;
  ResultLine metadata_;
  std::string id_;
  std::string dataset_;
  std::set<std::string> switched_on_;
  std::string question_;
  std::string reply_;
  bool has_reply_ = false;
  std::string_view fault_of_reply_;
};

}  // namespace gridwalk
