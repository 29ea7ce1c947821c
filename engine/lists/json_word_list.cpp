#include "engine/lists/json_word_list.h"

#include "engine/base/log.h"
#include "engine/base/unicode.h"
#include "engine/base/wording.h"
#include "engine/input/json/json_cursor.h"

namespace gridwalk {
namespace {

// Its functions return false at a syntax error.
struct JsonWords {
  // "cat", ["cat", 512] or {"word": "cat"}.
  bool read_entry() {
    const std::size_t before = words.size();
    const auto read_word = [&] {
      const auto word = words.size() == before ? cursor.take_string() : std::nullopt;
      if (word) words.push_back(*word);
      has_unread_words = has_unread_words || cursor.peek() == '"';
      return word || cursor.skip_value();
    };
    if (cursor.take('[')) return cursor.take_items(']', read_word);
    if (!cursor.take('{')) return read_word();
    return read_members([&](std::string_view name) {
      return equals_in_any_case(name, key) ? read_word() : cursor.skip_value();
    });
  }

  bool read_list() {
    return cursor.take('[') && cursor.take_items(']', [this] { return read_entry(); });
  }

  // The keys are the words, unless one of the first few says that it holds them.
  bool read_keys() {
    bool has_list = false;
    return read_members([&](std::string_view name) {
      if (!has_list) words.push_back(name);
      has_unread_words =
          has_unread_words || (!has_list && (cursor.peek() == '[' || cursor.peek() == '{'));
      if (has_list || words.size() > 10 || cursor.peek() != '[' ||
          (name != "words" && !equals_in_any_case(name, key)))
        return cursor.skip_value();
      words = {};
      has_unread_words = false;
      return has_list = read_list();
    });
  }

  template <typename ReadValue>
  bool read_members(const ReadValue& read_value) {
    return cursor.take_items('}', [&] {
      const auto name = cursor.take_string();
      return name && cursor.take(':') && read_value(*name);
    });
  }

  std::string key;
  JsonCursor cursor{};
  PackedStrings words{};
  bool has_unread_words = false;
};

}  // namespace

std::optional<PackedStrings> read_json_words(const TextStream& list, const std::string& key) {
  const std::string_view text = list.pending();
  JsonWords json{to_lower(key)};
  json.cursor.start(text);
  const bool is_one_value = json.cursor.skip_value() && json.cursor.at_end();
  json.cursor.start(text);
  bool is_valid = !is_one_value || (json.cursor.take('{') ? json.read_keys() : json.read_list());
  while (is_valid && !json.cursor.at_end()) is_valid = json.read_entry();
  if (is_valid && json.has_unread_words) {
    log_warning(
        "{}: only the keys of its JSON object, or the first word of each entry, are read; {} names "
        "another key",
        list.name(), option_name("word_column"));
  }
  return is_valid ? std::optional(std::move(json.words)) : std::nullopt;
}

}  // namespace gridwalk
