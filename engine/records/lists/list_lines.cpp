#include "engine/records/lists/list_lines.h"

#include <algorithm>

#include "core/limits.h"
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/base/parse_number.h"
#include "engine/base/pattern.h"
#include "engine/base/unicode.h"
#include "engine/records/record/cells.h"
#include "engine/records/record/row_syntax.h"
#include "engine/records/record_view.h"

namespace gridwalk {
namespace {

// The words in valid JSON.
struct JsonWords {
  // "cat", ["cat", 512] or {"word": "cat"}.
  void take_entry(const Value& entry) {
    if (entry.as<std::string_view>() != nullptr) return words.push_back(entry.text());
    const RecordView parts(entry);
    bool has_word = false;
    for (const Member& part : parts.members()) {
      if (part.value.as<std::string_view>() == nullptr ||
          (entry.opener() == '{' && !is_one_of(part.name, {key})))
        continue;
      std::exchange(has_word, true) ? void(has_unread_words = true)
                                    : words.push_back(part.value.text());
    }
  }

  // An array; or an object, as pandas saves a column; or one word.
  void take_list(const Value& list) {
    if (list.opener() == 0) take_entry(list);
    for (const RecordView entries(list); const Member& entry : entries.members())
      take_entry(entry.value);
  }

  // The keys are the words, unless one of the first few says that it holds them.
  void take_keys(const Row& object) {
    for (const Member& member : object.members()) {
      const bool is_nested = member.value.opener() != 0;
      if (words.size() < 10 && (is_nested || member.value.as<std::string_view>() != nullptr) &&
          (member.name == "words" || is_one_of(member.name, {key}))) {
        *this = {key};
        return take_list(member.value);
      }
      words.emplace_back(member.name);
      has_unread_words = has_unread_words || is_nested;
    }
  }

  std::string key;
  std::vector<std::string> words{};
  bool has_unread_words = false;
};

// Two lines are asked, since a title may be "3 letter words" and an entry "7 up".
bool starts_numbered(std::string_view top) {
  const std::string_view first = trim_list_line(take_row(top, '\n'));
  if (without_number(first) == first || !has_letter(first)) return false;
  return without_blanks(top).empty() ? Pattern("^\"?[01][^0-9]").is_in(first)
                                     : Pattern("^[ \t\r\n\"]*[0-9]").is_in(top);
}

}  // namespace

bool ListLines::read_json(const std::string& key) {
  if (!Pattern("^[ \t]*[[{]([[{ \t\r\n]*[\"'0-9]|[ \t\r\n]*[]}])").is_in(top())) return false;
  const std::string& name = text_.name();
  if (text_.has(kMaxListedBytes))
    throw UsageError(fmt::format("{} is past the limit of {} MiB", name, kMaxListedBytes >> 20));
  const std::string_view text = text_.pending();
  if (text_.is_invalid(text)) throw UsageError(name + " " + text_.why_invalid());
  RecordView values;
  if (!values.read_sequence(text)) {
    log_warning("{} is not valid JSON, so it is read as lines of words", name);
    return false;
  }
  JsonWords json{to_lower(key)};
  for (const auto& [no_name, one] : values.members()) {
    if (values.members().size() > 1)
      json.take_entry(one);
    else
      one.opener() == '{' ? json.take_keys(RecordView(one)) : json.take_list(one);
  }
  if (json.words.empty() && !Pattern("^[][{} \t\r\n]*$").is_in(text))
    throw UsageError(name + " is JSON with no word; name their key with " +
                     option_name("word_column"));
  if (json.has_unread_words)
    doubt_ = R"(has JSON values that are not under a key "word" or "words")";
  text_.consume(text.size(), 0);
  words_ = json_words_ = std::move(json.words);
  return true;
}

// "rank,word,count", but not the entry "word,512".
bool ListLines::read_header(std::string_view line, const std::optional<std::string>& name) {
  const auto is_wanted = [&](const CsvField& cell) {
    const std::string text = to_lower(cell.text);
    return name ? text == to_lower(*name) : text == "word" || text == "words";
  };
  for (const char delimiter : std::string_view(name ? ",;\t|: " : ",;\t|:")) {
    if (split_csv(line, delimiter, cells_) != CsvSplit::kWhole) continue;
    const std::size_t column = std::ranges::find_if(cells_, is_wanted) - cells_.begin();
    const bool has_others = cells_[0].text.empty() || cells_[0].text == "#" ||
                            std::ranges::count_if(cells_, has_letter, &CsvField::text) > 1;
    if (column == cells_.size() || !(name || has_others)) continue;
    delimiter_ = delimiter;
    column_ = column;
    return true;
  }
  return false;
}

void ListLines::find_column(const std::optional<std::string>& column) {
  if (words_ && column)
    throw UsageError("word_column", text_.name() + " is words, and has no columns");
  if (words_ || read_json(column.value_or("word"))) return;
  // Unless the column is named, only a title of one cell may stand above its header.
  std::size_t at = 0;
  for (int lines = 1, titles = 0; lines <= kMostPreambleLines && (column || titles < 2); ++lines) {
    const auto line = text_.line_at(at, kEntryLineBytes);
    if (!line || !line->whole) break;
    const std::string cells(line->text);
    text_.require_valid(cells, text_.line_number() + lines - 1);
    if (const std::string_view row = trim_list_line(cells); !row.empty())
      titles += row.find_first_of(",;\t|") == std::string_view::npos ? 1 : 2;
    at = line->next;
    // With no row below it, "rain, word, snow" is a list, and "word,clue" an empty table.
    const bool is_first = Pattern("^\"?[Ww]ords?\"?.[^ ]").is_in(cells);
    if (!(column || is_first || text_.has(at)) || !read_header(cells, column)) continue;
    if (!column && column_ > 0 && cells.find(", ") < cells.size() && !has_digit(top())) {
      throw UsageError(
          fmt::format("{}: {} may be a header or words; take out its blanks, or move \"word\" to a "
                      "line of its own",
                      text_.name(), excerpt(cells)));
    }
    text_.consume(at, lines);
    return log_info("{}: line {} is a header, so the words are read from column {}", text_.name(),
                    text_.line_number() - 1, column_ + 1);
  }
  if (!column) return;
  const std::size_t number = parse_number<std::size_t>(*column).value_or(0);
  if (number == 0)
    throw UsageError("word_column", text_.name() + " has no column " + excerpt(*column));
  const std::string_view first = top().substr(0, top().find('\n'));
  const std::size_t delimiter = first.find_first_of(",;\t|");
  delimiter_ = delimiter == std::string_view::npos ? ' ' : first[delimiter];
  column_ = number - 1;
}

void ListLines::find_numbers() {
  std::string_view below = top();
  const std::string first(trim_list_line(take_row(below, '\n')));
  const Pattern made_up("^(\"\",)?(\"x\"|\"?(V1|0)\"?)$");
  const bool is_made_up = made_up.is_in(first) && has_letter(below);
  const bool has_columns = !is_made_up && first.find_first_of(",;\t|") != std::string::npos;
  const Pattern usual_name("[,;\t]\"?(definition|meaning|clue|hint|count|frequency|notes?)\"?$");
  const bool is_above_numbers = without_number(first) == first && starts_numbered(below) &&
                                (has_columns || Pattern("^[ \"]*[01]").is_in(below));
  if (is_made_up || is_above_numbers || (has_letter(below) && usual_name.is_in(to_lower(first)))) {
    log_info("{}: line {} is a header", text_.name(), text_.line_number());
    if (has_columns) doubt_ = "has no column \"word\" in its header " + excerpt(first);
    text_.discard_line();
  }
  are_numbered_ = starts_numbered(top());
}

std::optional<std::string_view> ListLines::next(std::size_t most_bytes) {
  if (words_ && words_read_ < words_->size()) {
    if (const std::string& word = (*words_)[words_read_++]; is_valid_utf8(word)) return word;
    throw UsageError(
        fmt::format("the word list {} is not valid UTF-8 at word {}", text_.name(), words_read_));
  }
  while (const auto found = text_.line_at(0, most_bytes)) {
    const std::string_view line = found->whole ? found->text : long_line_ = found->text;
    text_.require_valid(line, text_.line_number());
    found->whole ? text_.consume(found->next, 1) : text_.discard_line();
    if (is_in_quotes_) {
      is_in_quotes_ = std::ranges::count(line, '"') % 2 == 0;
    } else if (line.starts_with("```") || line.starts_with("# ")) {
      continue;
    } else if (delimiter_ == 0) {
      return are_numbered_ ? without_number(trim_list_line(line)) : line;
    } else {
      is_in_quotes_ = split_csv(line, delimiter_, cells_) == CsvSplit::kOpenQuote && found->whole;
      if (column_ < cells_.size()) return cells_[column_].value(unquoted_);
      if (is_in_quotes_) break;
    }
  }
  if (!is_in_quotes_) return std::nullopt;
  throw UsageError(fmt::format("{} has a quote that is not closed by line {}", text_.name(),
                               text_.line_number() - 1));
}

std::string_view ListLines::top() {
  while (const auto line = text_.line_at(0, kEntryLineBytes)) {
    const bool is_comment = line->text.starts_with('#') && !line->text.starts_with("#,");
    if (!trim_list_line(line->text).empty() && !is_comment) break;
    text_.discard_line();
  }
  text_.has(Pattern::kMostBytes);
  return text_.pending().substr(0, Pattern::kMostBytes);
}

std::string_view without_number(std::string_view line) {
  const std::size_t end = line.find_first_not_of("\"0123456789.%)");
  const std::size_t word = line.find_first_not_of(" \t,;:|", end);
  if (word == std::string_view::npos || !has_digit(line.substr(0, end))) return line;
  return word > end || line[end - 1] == '.' || line[end - 1] == ')' ? line.substr(word) : line;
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
