#include "engine/results/reward/prompt_record.h"

#include "core/limits.h"
#include "engine/base/unicode.h"
#include "engine/base/wording.h"
#include "engine/output/json_text.h"

namespace gridwalk {

// Passes any value that is no object. A table that joins records gives null for a missing one.
template <typename ReadValue>
bool PromptRecord::read_members(const ReadValue& read_value) {
  if (!cursor_.take('{')) return cursor_.skip_value();
  return cursor_.take_items('}', [&] {
    const std::optional<std::string> key(cursor_.take_string());
    return key && cursor_.take(':') && read_value(*key);
  });
}

std::string PromptRecord::read(std::string_view json) {
  for (std::string* text : {&id_, &dataset_, &question_, &reply_}) *text = std::string();
  switched_on_.clear();
  has_reply_ = false;
  fault_of_reply_ = {};
  cursor_.start(json);
  if (cursor_.peek() != '{') return "not a JSON object, as " + option_name("prompts") + " writes";
  if (!read_members([this](const auto& key) { return read_member(key); }) || !cursor_.at_end()) {
    return json_fault_at(cursor_.rest());
  }
  if (dataset_.empty())
    return "the record has no metadata with a source_dataset, as " + option_name("prompts") +
           " writes";
  return has_reply_ ? "" : R"(the record has no "reply"; put the model's text under that key)";
}

bool PromptRecord::read_member(const std::string& key) {
  if (key == "reply") {
    has_reply_ = true;
    return read_reply(0);
  }
  if (key == "metadata") return read_metadata();
  if (key != "id" && key != "question") return cursor_.skip_value();
  const auto text = cursor_.take_string();
  const auto number = text ? std::nullopt : cursor_.take_number();
  if (key == "question") question_ = text.value_or("");
  if (key == "id") id_ = text ? json_string(*text) : number.value_or("");
  return text || number || cursor_.skip_value();
}

// Of a chat, the reply is the last message's content, which may be a list of parts.
bool PromptRecord::read_reply(int depth) {
  const char first = depth < kMaxJsonDepth ? cursor_.peek() : '\0';
  if (first == '[' && cursor_.take('['))
    return cursor_.take_items(']', [&] { return read_reply(depth + 1); });
  if (first == '{') {
    return read_members([&](const std::string& key) {
      if (key == "content") reply_.clear();
      return key == "content" || key == "text" ? read_reply(depth + 1) : cursor_.skip_value();
    });
  }
  std::optional<std::string_view> text = cursor_.take_string();
  for (const std::string_view literal : {"true", "false"}) {
    if (!text && cursor_.take_literal(literal)) text = literal;
  }
  if (text && is_valid_utf8(*text)) {
    reply_.append(*text).append("\n");
  } else if (text || cursor_.skip_broken_string()) {
    fault_of_reply_ = "the reply is not valid text";
  } else {
    return cursor_.take_literal("NaN") || cursor_.skip_value();
  }
  return true;
}

bool PromptRecord::read_metadata() {
  const auto read_option = [this](const std::string& name) {
    if (!cursor_.take_literal("true")) return cursor_.skip_value();
    switched_on_.insert(name);
    return true;
  };
  const char* const start = cursor_.rest().data();
  const bool is_valid = read_members([&](const std::string& key) {
    if (key == "options") return read_members(read_option);
    const auto name = key == "source_dataset" ? cursor_.take_string() : std::nullopt;
    if (name) dataset_ = *name;
    return name || cursor_.skip_value();
  });
  metadata_.read(std::string_view(start, cursor_.rest().data()));
  return is_valid;
}

GivenAnswer PromptRecord::answer(std::size_t true_length) const {
  constexpr std::size_t kMostSpareBytes = std::size_t{64} << 10;
  constexpr std::size_t kMostTimesLonger = 20;
  if (!fault_of_reply_.empty()) return {.text = {}, .why_none = fault_of_reply_};
  if (reply_.empty()) return {.text = {}, .why_none = "the reply has no text"};
  GivenAnswer given = answer_in(reply_, question_);
  if (given.text.size() > kMostSpareBytes + kMostTimesLonger * true_length) {
    given.why_none = given.is_tagged ? "the answer is far too long" : kNotJustAnAnswer;
  } else if (given.text.empty() && true_length > 0 && given.why_none.empty()) {
    given.why_none = "the answer is empty";
  }
  return given;
}

}  // namespace gridwalk
