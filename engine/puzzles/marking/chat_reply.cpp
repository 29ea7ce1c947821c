#include "engine/puzzles/marking/chat_reply.h"

#include <optional>
#include <vector>

#include "core/limits.h"
#include "engine/base/unicode.h"
#include "engine/puzzles/marking/reply_words.h"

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

// Its functions return nothing at a syntax error.
class PieceReader {
 public:
  explicit PieceReader(JsonCursor& cursor) : cursor_(cursor) {}

  // `key` is the one that the value has, or that its list has.
  std::optional<Piece> read(std::string_view key, int depth) {
    if (depth < kMaxJsonDepth && cursor_.take('[')) return read_list(key, depth);
    if (depth < kMaxJsonDepth && cursor_.take('{')) return read_object(depth);
    std::optional<std::string_view> text = cursor_.take_string();
    for (const std::string_view literal : {"true", "false"}) {
      if (!text && cursor_.take_literal(literal)) text = literal;
    }
    if (text && is_valid_utf8(*text)) return Piece{.reply = {std::string(*text), false, {}}};
    if (text || cursor_.skip_broken_string()) return Piece{.reply = {{}, true, {}}};
    if (cursor_.take_null() || cursor_.take_literal("NaN")) return Piece{};
    return cursor_.skip_value() ? std::optional(unreadable(kUnknownShape)) : std::nullopt;
  }

 private:
  std::optional<Piece> read_list(std::string_view key, int depth) {
    std::vector<Piece> items;
    const bool is_valid = cursor_.take_items(']', [&] {
      std::optional<Piece> item = read(key, depth + 1);
      if (item) items.push_back(std::move(*item));
      return item.has_value();
    });
    if (!is_valid) return std::nullopt;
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

  static Piece last_own_message(std::vector<Piece>& chat) {
    for (; !chat.empty(); chat.pop_back()) {
      const Piece& last = chat.back();
      if (last.kind == Piece::Kind::kOthersMessage) continue;
      if (last.kind == Piece::Kind::kOwnMessage || !last.reply.error.empty()) return last;
    }
    return unreadable(kNoAssistant);
  }

  static Piece joined(const std::vector<Piece>& parts) {
    Piece whole{Piece::Kind::kPart};
    for (const Piece& part : parts) {
      if (!part.reply.error.empty()) return part;
      whole.reply.text += part.reply.text;
      whole.reply.is_broken |= part.reply.is_broken;
    }
    return whole;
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

  bool read_member(const std::string& key, int depth, Members& members) {
    if (is_one_of(key, {"content", "parts", "text"})) {
      std::optional<Piece> piece = read(key, depth + 1);
      members.is_message |= key == "content";
      if (!members.content || members.content->reply.text.empty()) members.content = piece;
      return piece.has_value();
    }
    // The message of a server's error is text.
    if (is_one_of(key, {"choices", "candidates", "message", "messages", "output"}) &&
        (cursor_.peek() == '{' || cursor_.peek() == '[')) {
      return (members.wrapped = read(key, depth + 1)).has_value();
    }
    if (key == "thought" && cursor_.take_literal("true")) return members.is_thinking = true;
    members.calls_tools |= key == "tool_calls" && cursor_.peek() == '[';
    const std::optional<std::string_view> text = cursor_.take_string();
    if (text && key == "role") members.role = *text;
    if (text && (key == "type" || key == "part_kind")) members.type = *text;
    members.is_thinking |= key == "channel" && text == "analysis";
    return text || cursor_.skip_broken_string() || cursor_.skip_value();
  }

  std::optional<Piece> read_object(int depth) {
    Members members;
    const bool is_valid = cursor_.take_items('}', [&] {
      const std::optional<std::string> key(cursor_.take_string());
      return key && cursor_.take(':') && read_member(*key, depth, members);
    });
    return is_valid ? std::optional(piece_of(std::move(members))) : std::nullopt;
  }

  static Piece piece_of(Members members) {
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

  JsonCursor& cursor_;
};

}  // namespace

bool read_reply(JsonCursor& cursor, ChatReply& reply) {
  std::optional<Piece> piece = PieceReader(cursor).read("reply", 0);
  if (piece) reply = std::move(piece->reply);
  return piece.has_value();
}

}  // namespace gridwalk
