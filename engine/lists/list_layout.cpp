#include "engine/lists/list_layout.h"

#include <algorithm>

#include "core/limits.h"
#include "engine/base/csv_fields.h"
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/base/parse_number.h"
#include "engine/base/pattern.h"
#include "engine/base/unicode.h"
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

// Nothing if the text is not valid JSON.
std::optional<PackedStrings> take_json_words(TextStream& list, const std::string& key) {
  if (list.has(kMaxListedBytes)) {
    throw UsageError(
        fmt::format("{} is past the limit of {} MiB", list.name(), kMaxListedBytes >> 20));
  }
  const std::string_view text = list.pending();
  if (list.is_invalid(text)) throw UsageError(list.name() + " " + list.why_invalid());
  JsonWords json{to_lower(key)};
  json.cursor.start(text);
  const bool is_one_value = json.cursor.skip_value() && json.cursor.at_end();
  json.cursor.start(text);
  bool is_valid = !is_one_value || (json.cursor.take('{') ? json.read_keys() : json.read_list());
  while (is_valid && !json.cursor.at_end()) is_valid = json.read_entry();
  if (!is_valid) {
    log_warning("{} is not valid JSON, so it is read as lines of words", list.name());
    return std::nullopt;
  }
  const std::string advice = "name their key with " + option_name("word_column");
  if (json.words.empty() && !Pattern("^[][{} \t\r\n]*$").is_in(text))
    throw UsageError(list.name() + " is JSON with no word; " + advice);
  if (json.has_unread_words) {
    log_warning(
        "{}: only the keys of its JSON object, or the first word of each entry, are read; "
        "for other words, {}",
        list.name(), advice);
  }
  list.consume(text.size(), 0);
  return std::move(json.words);
}

// "rank,word,count", but not the entry "word,512".
std::optional<ListLayout> layout_of_header(std::string_view line,
                                           const std::optional<std::string>& name) {
  const auto is_wanted = [&](const CsvField& field) {
    const std::string text = to_lower(field.text);
    return name ? text == to_lower(*name) : text == "word" || text == "words";
  };
  std::vector<CsvField> fields;
  for (const char delimiter : std::string_view(name ? ",;\t|: " : ",;\t|:")) {
    if (split_csv(line, delimiter, fields) != CsvSplit::kWhole) continue;
    const std::size_t column = std::ranges::find_if(fields, is_wanted) - fields.begin();
    const bool has_others = (column > 0 && (fields[0].text.empty() || fields[0].text == "#")) ||
                            std::ranges::count_if(fields, has_letter, &CsvField::text) > 1;
    if (column < fields.size() && (name || has_others)) return ListLayout{{}, delimiter, column};
  }
  return std::nullopt;
}

}  // namespace

ListLayout read_list_layout(TextStream& text, const std::optional<std::string>& column) {
  if (Pattern("^[ \t]*[[{]([[{ \t\r\n]*[\"'0-9]|[ \t\r\n]*[]}])").is_in(top_of_list(text))) {
    if (auto words = take_json_words(text, column.value_or("word"))) return {std::move(words)};
  }
  // Unless the column is named, only a title of one cell may stand above its header.
  std::size_t at = 0;
  for (int lines = 1, titles = 0; lines <= kMostPreambleLines && (column || titles < 2); ++lines) {
    const auto line = text.line_at(at, kEntryLineBytes);
    if (!line || !line->whole) break;
    text.require_valid(line->text, text.line_number() + lines - 1);
    const std::string_view cells = trim_list_line(line->text);
    titles += cells.empty() ? 0 : cells.find_first_of(",;\t|") == std::string_view::npos ? 1 : 2;
    const auto layout = layout_of_header(line->text, column);
    at = line->next;
    if (!layout || (!column && !text.has(at))) continue;
    text.consume(at, lines);
    log_info("{}: line {} is a header, so the words are read from column {}", text.name(),
             text.line_number() - 1, layout->column + 1);
    return *layout;
  }
  if (!column) return {};
  const std::size_t number = parse_number<std::size_t>(*column).value_or(0);
  if (number == 0)
    throw UsageError("word_column", text.name() + " has no column " + excerpt(*column));
  const std::string_view top = top_of_list(text);
  const std::size_t delimiter = std::min(top.find_first_of(",;\t|\n"), top.size());
  const bool has_blanks_only = delimiter == top.size() || top[delimiter] == '\n';
  return {{}, has_blanks_only ? ' ' : top[delimiter], number - 1};
}

std::string_view top_of_list(TextStream& text) {
  while (const auto line = text.line_at(0, kEntryLineBytes)) {
    if (!trim_list_line(line->text).empty() && !line->text.starts_with('#')) break;
    if (line->text.starts_with("#,") && layout_of_header(line->text, {})) break;
    text.discard_line();
  }
  text.has(Pattern::kMostBytes);
  return text.pending().substr(0, Pattern::kMostBytes);
}

std::string_view trim_list_line(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(" \t\r,;"), line.size()));
  return line.substr(0, line.find_last_not_of(" \t\r,;") + 1);
}

bool has_letter(std::string_view text) {
  return std::ranges::any_of(text,
                             [](unsigned char byte) { return byte >= 0x80 || is_letter(byte); });
}

}  // namespace gridwalk
