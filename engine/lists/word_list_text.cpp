#include "engine/lists/word_list_text.h"

#include <algorithm>
#include <array>

#include "core/limits.h"
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/base/pattern.h"
#include "engine/base/unicode.h"
#include "engine/base/wording.h"
#include "engine/lists/json_word_list.h"

namespace gridwalk {
namespace {

// Enough for any word; the rest of a line is a definition, and is not kept.
constexpr std::size_t kEntryLineBytes = 4096;
// Further down, a row of dashes is more likely to part two lists than to end a preamble.
constexpr int kMostPreambleLines = 1000;

constexpr std::string_view kEntryEnds = " \t\r\n,;:|/";
constexpr std::uint8_t kEndsEntry = 0x80;

constexpr std::array<std::uint8_t, 256> kTraitsOfByte = [] {
  std::array<std::uint8_t, 256> traits{};
  for (int byte = 0; byte < 256; ++byte) {
    traits[byte] = byte >= 0x80                 ? ListEntry::kNotAscii
                   : byte >= 'A' && byte <= 'Z' ? ListEntry::kCapital
                   : byte >= 'a' && byte <= 'z' ? 0
                                                : ListEntry::kNotLetter;
  }
  for (const char byte : kEntryEnds) traits[byte] = kEndsEntry;
  return traits;
}();

ListEntry entry_at_start(std::string_view text) {
  std::size_t length = 0;
  std::uint8_t all = 0;
  for (; length < text.size(); ++length) {
    const std::uint8_t traits = kTraitsOfByte[static_cast<unsigned char>(text[length])];
    if (traits == kEndsEntry) break;
    all |= traits;
  }
  return {text.substr(0, length), all};
}

// Without blanks, or the empty cells that a spreadsheet pads a row with.
std::string_view trim_list_line(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(" \t\r,;"), line.size()));
  return line.substr(0, line.find_last_not_of(" \t\r,;") + 1);
}

bool is_row_of_dashes(std::string_view line) {
  return line.size() >= 3 && line.find_first_not_of('-') == std::string_view::npos;
}

bool has_word(std::string_view text) {
  return std::ranges::any_of(
      text, [](unsigned char byte) { return kTraitsOfByte[byte] < ListEntry::kNotLetter; });
}

}  // namespace

WordListText::WordListText(TextStream& text, std::optional<std::string> column)
    : text_(text), column_name_(std::move(column)) {
  skip_preamble();
  skip_empty_lines();
  if (Pattern("^[ \t]*[[{][[{ \t\r\n]*[\"'0-9]").is_in(top()) && read_as_json()) return;
  while (column_name_) {
    const auto line = text_.line_at(0, kEntryLineBytes);
    if (!line || text_.line_number() > kMostPreambleLines) {
      throw UsageError("word_column", text_.name() + " has no column " + excerpt(*column_name_));
    }
    if (read_column_header(line->text)) break;
    text_.discard_line();
  }
  skip_first_line_unless_entry();
  skip_empty_lines();
  // Two lines are asked, since a title may be "3 letter words".
  is_numbered_ =
      delimiter_ == 0 && !is_hunspell_ &&
      Pattern("^[ \t]*[0-9][0-9.%)]*[ \t,;:|][^\n]*[^\n0-9.%][^\n]*(\n*$|\n[ \t\n]*[0-9])")
          .is_in(top());
}

std::string_view WordListText::top() {
  text_.has(Pattern::kMostBytes);
  return text_.pending();
}

void WordListText::skip_empty_lines() {
  while (const auto line = text_.line_at(0, kEntryLineBytes)) {
    if (!trim_list_line(line->text).empty() && !line->text.starts_with('#')) return;
    text_.discard_line();
  }
}

bool WordListText::read_as_json() {
  if (text_.has(kMaxListedBytes)) {
    throw UsageError(
        fmt::format("{} is past the limit of {} MiB", text_.name(), kMaxListedBytes >> 20));
  }
  auto words = read_json_words(text_, column_name_.value_or("word"));
  if (!words) log_warning("{} is not valid JSON, so it is read as a word a line", text_.name());
  if (!words) return false;
  if (words->empty())
    throw UsageError(text_.name() + " is JSON with no word; name their key with " +
                     option_name("word_column"));
  json_words_ = std::move(*words);
  text_.consume(text_.pending().size(), 0);
  return true;
}

void WordListText::skip_preamble() {
  std::size_t at = 0;
  for (int number = 1; number <= kMostPreambleLines; ++number) {
    const auto line = text_.line_at(at, kEntryLineBytes);
    if (!line || !line->whole) return;
    at = line->next;
    // Dashes on the first line open a preamble, as in YAML.
    if (number == 1 || !is_row_of_dashes(trim_list_line(line->text))) continue;
    log_warning("{}: skipping lines 1 to {} as a preamble", text_.name(), number);
    return text_.consume(at, number);
  }
}

void WordListText::skip_first_line_unless_entry() {
  const auto line = text_.line_at(0, kEntryLineBytes);
  if (!line || !line->whole) return;
  if (read_column_header(line->text)) {
    log_at(column_name_ ? LogLevel::kInfo : LogLevel::kWarning,
           "{}: line {} is a header, so the words are read from column {}", text_.name(),
           text_.line_number(), word_column_ + 1);
    return text_.discard_line();
  }
  const std::string first(trim_list_line(line->text));
  const auto second = text_.line_at(line->next, kEntryLineBytes);
  // Names above ranks, as "rank,lemma" is above "1,cat".
  if (second && Pattern("^[^\n0-9]*\n *[0-9.]+[ \t,;|][^\n]*[^\n0-9.,; \t]")
                    .is_in(first + '\n' + std::string(second->text))) {
    log_warning(
        "{}: line {} is a header with no column \"word\", so the first word of each line is read; "
        "name another column with {}",
        text_.name(), text_.line_number(), option_name("word_column"));
    return text_.discard_line();
  }

  const ListEntry word = entry_at_start(first);
  const std::string_view rest = std::string_view(first).substr(word.text.size());
  const bool is_named = word.traits == ListEntry::kCapital && word.text.back() >= 'a';
  const bool is_title = !rest.empty() && rest.front() != '/' && (has_word(rest) || is_named) &&
                        second && trim_list_line(second->text).empty();
  is_hunspell_ = first.find_first_not_of("0123456789") == std::string::npos;
  if (is_title) {
    log_warning("{}: skipping line {} as a title: {}", text_.name(), text_.line_number(),
                excerpt(first));
  }
  if (is_title || is_hunspell_) text_.discard_line();
}

// "rank,word,count", but not the entry "word,512".
bool WordListText::read_column_header(std::string_view line) {
  const std::string wanted = to_lower(column_name_.value_or("word"));
  const auto is_word = [&](const CsvField& name) { return to_lower(name.text) == wanted; };
  const auto is_name = [](const CsvField& name) { return has_word(name.text); };
  for (const char delimiter : {',', ';', '\t', '|', ':', ' '}) {
    if (delimiter == ' ' && !column_name_) break;
    if (split_csv(line, delimiter, fields_) != CsvSplit::kWhole) continue;
    const auto column = std::ranges::find_if(fields_, is_word);
    const bool follows_no_name = column != fields_.begin() && fields_.front().text.empty();
    if (column == fields_.end() ||
        (std::ranges::count_if(fields_, is_name) < 2 && !follows_no_name && !column_name_))
      continue;
    word_column_ = column - fields_.begin();
    delimiter_ = delimiter;
    return true;
  }
  return false;
}

bool WordListText::next_on_any_line(ListEntry& entry) {
  while (json_words_given_ < json_words_.size()) {
    entry = {json_words_[json_words_given_++], ListEntry::kNotAscii};
    if (!entry.text.empty()) return true;
  }
  while (true) {
    if (std::exchange(in_long_line_, false)) text_.discard_line();
    const auto line = text_.line_at(0, kEntryLineBytes);
    if (!line) return false;
    text_.consume(line->next, line->whole ? 1 : 0);
    in_long_line_ = !line->whole;
    std::string_view from_word = line->text;
    if (word_column_ > 0 && !from_word.starts_with('#')) {
      split_csv(from_word, delimiter_, fields_);
      if (word_column_ < fields_.size()) from_word = fields_[word_column_].text;
    }
    if (find_entry(from_word, entry)) return true;
  }
}

bool WordListText::find_entry(std::string_view line, ListEntry& entry) {
  entry = entry_at_start(line);
  const bool is_bare_word = !line.empty() && entry.text.size() == line.size() &&
                            line.front() > '#' && (entry.traits & ListEntry::kNotAscii) == 0;
  if (is_bare_word) return true;

  if (is_hunspell_ && line.starts_with('\t')) return false;  // Hunspell's comment
  line = trim_list_line(line);
  if (line.empty() || line.front() == '#') return false;
  while (is_numbered_ && has_word(line) && entry_at_start(line).traits == ListEntry::kNotLetter &&
         line.front() >= '0' && line.front() <= '9') {
    line.remove_prefix(line.find_first_not_of(kEntryEnds, entry_at_start(line).text.size()));
  }
  entry = entry_at_start(line);
  if (const std::size_t blank = entry.text.find("\u00a0"); blank != std::string_view::npos) {
    entry = entry_at_start(line.substr(0, blank));
  }
  if (entry.text.size() > 2 && entry.text.front() == '"' && entry.text.back() == '"') {
    entry = entry_at_start(entry.text.substr(1, entry.text.size() - 2));
  }

  // With no Hunspell count above it, "km/h" is an entry that is not a word.
  const std::string_view rest = line.substr(entry.text.data() - line.data() + entry.text.size());
  const bool has_slash = rest.starts_with('/');
  const bool has_flags =
      has_slash && (is_hunspell_ || rest.size() == 1 || rest[1] < 'a' || rest[1] > 'z');
  if (entry.text.empty() || (has_slash && !has_flags)) {
    entry = {line.substr(0, line.find_first_of(" \t")), ListEntry::kNotLetter};
  } else if (has_flags && !std::exchange(has_warned_of_flags_, true)) {
    log_warning("{} has Hunspell flags, which are cut off: inflected forms are missing",
                text_.name());
  } else if (!has_warned_of_words_ && !has_flags && !is_hunspell_ &&
             has_word(rest.substr(0, rest.find(delimiter_)))) {
    has_warned_of_words_ = true;
    log_warning(
        "{} has several words on a line, such as {}; only the first word of a line is read, or of "
        "the column that {} names",
        text_.name(), excerpt(line), option_name("word_column"));
  }
  return true;
}

}  // namespace gridwalk
