#include "engine/puzzles/marking/prompt_record.h"

#include "engine/base/unicode.h"
#include "engine/base/wording.h"
#include "engine/io/text_decoder.h"
#include "engine/records/json/json_text.h"

namespace gridwalk {
namespace {

// Passes any value that is no object. A table that joins records gives null for a missing one.
template <typename ReadValue>
bool read_members_of(JsonCursor& cursor, const ReadValue& read_value) {
  if (!cursor.take('{')) return cursor.skip_value();
  return cursor.take_items('}', [&] {
    const std::optional<std::string> key(cursor.take_string());
    return key && cursor.take(':') && read_value(*key);
  });
}

// Leaves `text` as it is unless a string, a number or true is next.
bool read_scalar(JsonCursor& cursor, std::string& text) {
  const auto value = cursor.take_literal("true") ? "true" : cursor.take_scalar();
  if (value) text = *value;
  return value || cursor.skip_value();
}

}  // namespace

std::string PromptRecord::read(std::string_view json, std::optional<std::string_view> answer) {
  for (std::string* text : {&id_, &dataset_, &question_}) *text = std::string();
  level_ = "none";
  options_.clear();
  reply_.reset();
  cursor_.start(json);
  if (cursor_.peek() != '{') return "not a JSON object, as " + option_name("prompts") + " writes";
  if (!read_members_of(cursor_, [this](const auto& key) { return read_member(key); }) ||
      !cursor_.at_end()) {
    return json_fault_at(cursor_.rest());
  }
  if (dataset_.empty())
    return "the record has no metadata with a source_dataset, as " + option_name("prompts") +
           " writes";
  if (answer)
    reply_ = {"<answer>" + std::string(*answer) + "</answer>", !is_valid_utf8(*answer), {}};
  if (!reply_) return R"(the record has no "reply"; put the model's text under that key)";
  const bool is_invalid = json.find(kInvalidBytes) != std::string_view::npos;
  reply_->is_broken |= is_invalid && reply_->text.find(kInvalidBytes) != std::string::npos;
  if (is_invalid && !reply_->is_broken)
    return "the record is not valid text; see " + option_name("encoding");
  return std::string(reply_->error);
}

bool PromptRecord::read_member(const std::string& key) {
  if (key == "reply") return read_reply(cursor_, reply_.emplace());
  if (key == "metadata") return read_metadata();
  if (key != "id" && key != "question") return cursor_.skip_value();
  const auto text = cursor_.take_string();
  const auto number = text ? std::nullopt : cursor_.take_number();
  if (key == "question") question_ = text.value_or("");
  if (key == "id") id_ = text ? json_string(*text) : number.value_or("");
  return text || number || cursor_.skip_value();
}

bool PromptRecord::read_metadata() {
  const std::optional<std::string_view> text = cursor_.take_string();
  if (text) {
    metadata_text_.release();
    metadata_text_.append(*text);
    text_cursor_.start(metadata_text_.view());
  }
  JsonCursor& cursor = text ? text_cursor_ : cursor_;
  const char* const start = cursor.rest().data();
  const bool is_valid =
      read_members_of(cursor, [&](const auto& key) { return read_metadata_member(cursor, key); });
  metadata_.read(std::string_view(start, cursor.rest().data()));
  if (!is_valid) dataset_.clear();
  return is_valid || text;
}

bool PromptRecord::read_metadata_member(JsonCursor& cursor, const std::string& key) {
  if (key == "source_dataset") return read_scalar(cursor, dataset_);
  if (key != "options" && key != "difficulty") return cursor.skip_value();
  return read_members_of(cursor, [&](const std::string& name) {
    if (key == "options") return read_scalar(cursor, options_[name]);
    return name == "level" ? read_scalar(cursor, level_) : cursor.skip_value();
  });
}

std::string_view PromptRecord::option(std::string_view name) const {
  const auto found = options_.find(name);
  return found == options_.end() ? std::string_view() : found->second;
}

FinalAnswer PromptRecord::answer(std::size_t true_length) const {
  constexpr std::size_t kMostSpareBytes = std::size_t{64} << 10;
  constexpr std::size_t kMostTimesLonger = 20;
  static const std::string misencoded =
      "the reply is not valid text; see " + option_name("encoding");
  if (reply_->text.find(kInvalidBytes) != std::string::npos) return {{}, misencoded};
  if (reply_->is_broken) return {{}, "the reply is not valid text"};
  return final_answer(reply_->text, question_, kMostSpareBytes + kMostTimesLonger * true_length);
}

}  // namespace gridwalk
