#include "engine/lists/word_list_text.h"

#include <algorithm>
#include <array>

#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/base/pattern.h"
#include "engine/base/unicode.h"
#include "engine/base/wording.h"
#include "engine/input/record/cells.h"

namespace gridwalk {
namespace {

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

bool is_row_of_dashes(std::string_view line) {
  return line.size() >= 3 && line.find_first_not_of('-') == std::string_view::npos;
}

// As "1,cat", "912 CAT" and R's "1" "cat" are.
bool is_numbered(std::string_view line) {
  static const Pattern numbered("^[ \t]*\"?[0-9][0-9.%)]*\"?[ \t,;:|]");
  return numbered.is_in(line) && has_letter(line);
}

}  // namespace

WordListText::WordListText(TextStream& text, const std::optional<std::string>& column)
    : text_(text) {
  skip_preamble();
  layout_ = read_list_layout(text, column);
  if (layout_.json_words || layout_.delimiter != 0) return;
  skip_first_line_unless_entry();
  // Two lines are asked, since a title may be "3 letter words".
  std::string_view top = top_of_list(text);
  const bool starts_numbered = !is_hunspell_ && is_numbered(take_row(top, '\n'));
  is_numbered_ = starts_numbered && !Pattern("^[ \t\r\n\"]*[^ \t\r\n\"0-9]").is_in(top);
  if (!is_hunspell_) look_for_definitions();
}

void WordListText::look_for_definitions() {
  const Pattern defined("^[^a-zA-Z]*[^ \t,;:|]+ [^\t,;:|([#]*[a-zA-Z]");
  const Pattern run_on("^([a-z\x80-\xff]+[ ,;]+){2,}[a-z\x80-\xff]+$|^([A-Z]+[ ,;]+){2,}[A-Z]+$");
  int lines = 0;
  int with_more = 0;
  int with_only_words = 0;
  for (std::string_view top = top_of_list(text_); !top.empty();) {
    const std::string_view line = trim_list_line(take_row(top, '\n'));
    lines += line.empty() ? 0 : 1;
    with_more += defined.is_in(line) ? 1 : 0;
    with_only_words += run_on.is_in(line) ? 1 : 0;
  }
  has_definitions_ = 2 * with_more > lines;
  if (2 * with_only_words <= lines) return;
  throw UsageError(fmt::format(
      "{} has several words on each line. Put each on its own, or read the first with {} 1",
      text_.name(), option_name("word_column")));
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
  std::string_view top = top_of_list(text_);
  const std::string_view first = trim_list_line(take_row(top, '\n'));
  const bool is_above_blank = !top.empty() && trim_list_line(top.substr(0, top.find('\n'))).empty();
  // Names above ranks, as "rank,lemma" is above "1,cat"; or those that R gives by default.
  if ((is_numbered(take_row(top, '\n')) && !is_numbered(first)) || first == R"("x")") {
    log_at(first == "0" ? LogLevel::kInfo : LogLevel::kWarning,
           "{}: line {} is a header with no column \"word\", so the first word of each line "
           "is read; name another column with {}",
           text_.name(), text_.line_number(), option_name("word_column"));
    return text_.discard_line();
  }

  const ListEntry word = entry_at_start(first);
  const std::string_view rest = first.substr(word.text.size());
  const bool is_named = word.traits == ListEntry::kCapital && word.text.back() >= 'a';
  const bool is_title =
      !rest.empty() && rest.front() != '/' && (has_letter(rest) || is_named) && is_above_blank;
  is_hunspell_ = !first.empty() && first.find_first_not_of("0123456789") == std::string::npos;
  if (is_title) {
    log_warning("{}: skipping line {} as a title: {}", text_.name(), text_.line_number(),
                excerpt(first));
  }
  if (is_title || is_hunspell_) text_.discard_line();
}

bool WordListText::next_on_any_line(ListEntry& entry) {
  while (layout_.json_words && json_words_given_ < layout_.json_words->size()) {
    entry = {(*layout_.json_words)[json_words_given_++], ListEntry::kNotAscii};
    if (!entry.text.empty()) return true;
  }
  while (true) {
    if (std::exchange(in_long_line_, false)) text_.discard_line();
    const auto line = text_.line_at(0, kEntryLineBytes);
    if (!line) return false;
    text_.require_valid(line->text, text_.line_number());
    text_.consume(line->next, line->whole ? 1 : 0);
    in_long_line_ = !line->whole;
    std::string_view from_word = line->text;
    if (layout_.delimiter != 0 && !from_word.starts_with("# ")) {
      split_csv(from_word, layout_.delimiter, fields_);
      from_word = layout_.column < fields_.size() ? fields_[layout_.column].text : "";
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
  while (is_numbered_ && has_letter(line) && entry_at_start(line).traits == ListEntry::kNotLetter &&
         entry_at_start(line).text.find_first_of("0123456789") < 2) {
    line.remove_prefix(line.find_first_not_of(kEntryEnds, entry_at_start(line).text.size()));
  }
  if (line.starts_with('"') && line.find('"', 1) != std::string_view::npos)
    line = line.substr(1, line.find('"', 1) - 1);
  entry = entry_at_start(line.substr(0, line.find("\u00a0")));

  // With no Hunspell count above it, "km/h" is an entry that is not a word.
  const std::string_view rest = line.substr(entry.text.size());
  const bool has_slash = rest.starts_with('/');
  const bool has_flags =
      has_slash && (is_hunspell_ || rest.size() == 1 || rest[1] < 'a' || rest[1] > 'z');
  if (line.empty()) return false;
  if (entry.text.empty() || (has_slash && !has_flags)) {
    entry = {line.substr(0, line.find_first_of(" \t")), ListEntry::kNotLetter};
  } else if (has_flags && !std::exchange(has_warned_of_flags_, true)) {
    log_warning("{} has Hunspell flags, which are cut off: inflected forms are missing",
                text_.name());
  } else if (!has_flags && !is_hunspell_ && !has_definitions_) {
    // A phrase is no word, and nor is its start. A remark in brackets is no part of it.
    const std::string_view cell = line.substr(0, line.find_first_of("\t,;:|([#"));
    if (cell.size() > entry.text.size() && has_letter(cell.substr(entry.text.size())))
      entry = {cell, ListEntry::kNotLetter};
  }
  return true;
}

}  // namespace gridwalk
