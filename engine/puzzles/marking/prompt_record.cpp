// Reads a prompt, and its reply as the libraries of models store it: as text, a chat, a message or
// its parts.
#include <optional>
#include <vector>

#include "engine/base/unicode.h"
#include "engine/base/wording.h"
#include "engine/io/text_decoder.h"
#include "engine/puzzles/marking/marker.h"
#include "engine/puzzles/marking/reply_words.h"
#include "engine/records/record_view.h"

namespace gridwalk {
namespace {

constexpr std::string_view kUnknownShape =
    "the reply is neither text, nor chat messages with a role and a content";
constexpr std::string_view kNoAssistant = "the reply has no message whose role is assistant";
constexpr std::string_view kSeveral =
    "the reply is a list of several; give each a record of its own";

// A value at any depth of a reply.
struct Piece {
  // A whole reply is text, or what a list or a server's response holds.
  enum class Kind { kWhole, kPart, kOwnMessage, kOthersMessage };

  Kind kind = Kind::kWhole;
  ChatReply reply{};
};

Piece unreadable(std::string_view error) { return {Piece::Kind::kPart, {{}, false, error}}; }

Piece read_piece(const Value& given, std::string_view key);

Piece last_own_message(std::vector<Piece>& chat) {
  for (; !chat.empty(); chat.pop_back()) {
    const Piece& last = chat.back();
    if (last.kind == Piece::Kind::kOthersMessage) continue;
    if (last.kind == Piece::Kind::kOwnMessage || !last.reply.error.empty()) return last;
  }
  return unreadable(kNoAssistant);
}

Piece joined(const std::vector<Piece>& parts) {
  Piece whole{Piece::Kind::kPart};
  for (const Piece& part : parts) {
    if (!part.reply.error.empty()) return part;
    whole.reply.text += part.reply.text;
    whole.reply.is_broken |= part.reply.is_broken;
  }
  return whole;
}

Piece read_list(const Row& list, std::string_view key) {
  std::vector<Piece> items;
  for (const Member& item : list.members()) items.push_back(read_piece(item.value, key));
  const auto has = [&](Piece::Kind kind) {
    return std::ranges::count(items, kind, &Piece::kind) > 0;
  };
  const bool is_content = key == "content" || key == "parts";
  if (items.size() > 1 &&
      (key == "choices" || key == "candidates" || (!is_content && has(Piece::Kind::kWhole))))
    return unreadable(kSeveral);
  const bool is_chat = has(Piece::Kind::kOwnMessage) || has(Piece::Kind::kOthersMessage);
  const bool has_messages = !is_content && (is_chat || items.empty());
  return Piece{.reply = (has_messages ? last_own_message(items) : joined(items)).reply};
}

struct Members {
  std::optional<Piece> content;
  std::optional<Piece> wrapped;  // in the response of a server
  std::string role;
  std::string type;
  bool is_message = false;  // it has a content, where a part has a text
  bool is_thinking = false;
  bool calls_tools = false;
};

void read_member(const Member& member, Members& members) {
  const auto& [key, given] = member;
  if (is_one_of(member.name, {"content", "parts", "text"})) {
    members.is_message |= key == "content";
    if (!members.content || members.content->reply.text.empty())
      members.content = read_piece(given, key);
  }
  // The message of a server's error is text.
  if (is_one_of(member.name, {"choices", "candidates", "message", "messages", "output"}) &&
      given.opener() != 0) {
    members.wrapped = read_piece(given, key);
  }
  members.is_thinking |= (key == "thought" && given.boolean() == true) ||
                         (key == "channel" && given.text() == "analysis");
  members.calls_tools |= key == "tool_calls" && given.opener() == '[';
  if (given.as<std::string_view>() == nullptr) return;
  if (key == "role") members.role = given.text();
  if (key == "type" || key == "part_kind") members.type = given.text();
}

Piece read_object(const Row& object) {
  Members members;
  for (const Member& member : object.members()) read_member(member, members);
  if (members.role.empty() && is_one_of(members.type, {"ai", "human", "system", "tool"}))
    members.role = members.type;
  if (!members.role.empty() && !is_one_of(members.role, {"assistant", "model", "ai"}))
    return {Piece::Kind::kOthersMessage, {{}, false, kNoAssistant}};
  const bool says_nothing =
      members.is_thinking || (members.calls_tools && !members.content) ||
      is_one_of(members.type, {"thinking", "redacted_thinking", "reasoning", "reasoning_text",
                               "tool_use", "tool_call", "tool_result", "function_call",
                               "function_call_output", "refusal", "image", "image_url"});
  const bool is_part = members.role.empty() && (members.is_thinking || !members.type.empty());
  if (says_nothing) return {is_part ? Piece::Kind::kPart : Piece::Kind::kOwnMessage};
  if (members.wrapped) return {.reply = members.wrapped->reply};
  if (!members.content) return unreadable(kUnknownShape);
  const bool is_text = is_one_of(members.type, {"", "text", "output_text", "message"});
  if (!is_text && members.role.empty()) return unreadable(kUnknownShape);
  const bool is_message = !members.role.empty() || (members.is_message && members.type.empty());
  return {is_message ? Piece::Kind::kOwnMessage : Piece::Kind::kPart, members.content->reply};
}

// `key` is the one that the value has, or that its list has.
Piece read_piece(const Value& given, std::string_view key) {
  if (given.opener() == '[') return read_list(RecordView(given), key);
  if (given.opener() == '{') return read_object(RecordView(given));
  if (given.is_null()) return {};
  if (given.as<value::Json>() != nullptr) return unreadable(kUnknownShape);
  std::string text = given.text();
  const bool is_broken = given.as<value::Broken>() != nullptr || !is_valid_utf8(text);
  return {.reply = {is_broken ? "" : std::move(text), is_broken, {}}};
}

}  // namespace

ChatReply read_reply(const Value& given) { return read_piece(given, "reply").reply; }

// Metadata may have been saved as text. A table that joins records gives null for what is missing.
std::string PromptRecord::read(const RecordView& record, const std::optional<std::string>& answer) {
  reply_ = {};
  if (!record.fault().empty()) return record.fault();
  if (!record.is_whole()) return "not a JSON object, as " + option_name("prompts") + " writes";
  if (!metadata_.read_json(record["metadata"].written()) || dataset().empty()) {
    return "the record has no metadata with a source_dataset, as " + option_name("prompts") +
           " writes";
  }
  options_.read_json(metadata_["options"].written());
  question_ = record["question"].written();
  if (!answer && !record.has("reply"))
    return R"(the record has no "reply"; put the model's text under that key)";
  reply_ = answer ? ChatReply{"<answer>" + *answer + "</answer>", !is_valid_utf8(*answer), {}}
                  : read_reply(record["reply"]);
  const bool is_invalid = record.text().find(kInvalidBytes) != std::string_view::npos;
  reply_.is_broken |= is_invalid && reply_.text.find(kInvalidBytes) != std::string::npos;
  if (is_invalid && !reply_.is_broken)
    return "the record is not valid text; see " + option_name("encoding");
  for (const auto& [name, given] : record.members()) {
    if (given.as<value::Broken>() != nullptr && !is_one_of(name, {"reply"}))
      return excerpt(name) + " is not a valid JSON string";
  }
  return std::string(reply_.error);
}

std::string PromptRecord::level() const {
  const RecordView difficulty(metadata_["difficulty"]);
  return difficulty["level"].is_filled() ? difficulty["level"].text() : "none";
}

std::string PromptRecord::option(std::string_view name) const {
  return options_[name].is_filled() ? options_[name].text() : "";
}

FinalAnswer PromptRecord::answer(std::size_t true_length) const {
  constexpr std::size_t kMostSpareBytes = std::size_t{64} << 10;
  constexpr std::size_t kMostTimesLonger = 20;
  static const std::string misencoded =
      "the reply is not valid text; see " + option_name("encoding");
  if (reply_.text.find(kInvalidBytes) != std::string::npos) return {{}, misencoded};
  if (reply_.is_broken) return {{}, "the reply is not valid text"};
  return final_answer(reply_.text, question_, kMostSpareBytes + kMostTimesLonger * true_length);
}

}  // namespace gridwalk
