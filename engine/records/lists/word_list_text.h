// Finds the entries in the text of a dictionary: it skips what stands before the first, and what
// follows each on its line. One thread at a time.
#pragma once

#include <algorithm>
#include <array>

#include "engine/base/byte_scan.h"
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/base/parse_number.h"
#include "engine/base/pattern.h"
#include "engine/base/unicode.h"
#include "engine/base/wording.h"
#include "engine/records/lists/list_lines.h"
#include "engine/records/record/cells.h"

namespace gridwalk {

struct ListEntry {
  // What kinds of byte the text has.
  enum Trait : std::uint8_t { kCapital = 1, kNotAscii = 2, kNotLetter = 4 };

  std::string_view text;  // valid until the next entry
  std::uint8_t traits = 0;
};

class WordListText {
 public:
  // Consumes a preamble, a title, a column header and a Hunspell count. Throws UsageError.
  WordListText(const ListSource& source, const std::optional<std::string>& column)
      : lines_(source) {
    skip_preamble();
    lines_.find_column(column);
    if (lines_.are_plain()) skip_title_or_count();
    if (lines_.are_plain() && !is_hunspell_) look_for_definitions();
    if (lines_.doubt().empty()) return;
    log_warning("{} {}, so the first word of each entry is read; see {}", lines_.text().name(),
                lines_.doubt(), option_name("word_column"));
  }

  bool next(ListEntry& entry) {
    // Most lines are a few ASCII letters and nothing else.
    const std::string_view pending = lines_.text().pending();
    const auto [length, has_capital] = measure_letters(pending.data());
    if (length == 0 || length >= pending.size() || pending[length] != '\n' ||
        !lines_.start_with_word())
      return next_on_any_line(entry);
    entry.text = {pending.data(), length};
    entry.traits = has_capital ? ListEntry::kCapital : 0;
    lines_.text().consume(length + 1, 1);
    return true;
  }

 private:
  static constexpr std::string_view kEntryEnds = " \t\r\n,;:|/";

  static constexpr std::uint8_t kEndsEntry = 0x80;

  static constexpr std::array<std::uint8_t, 256> kTraitsOfByte = [] {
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

  static ListEntry entry_at_start(std::string_view text) {
    std::size_t length = 0;
    std::uint8_t all = 0;
    for (; length < text.size(); ++length) {
      const std::uint8_t traits = kTraitsOfByte[static_cast<unsigned char>(text[length])];
      if (traits == kEndsEntry) break;
      all |= traits;
    }
    return {text.substr(0, length), all};
  }

  void skip_preamble() {
    TextStream& text = lines_.text();
    std::size_t at = 0;
    for (int number = 1; number <= kMostPreambleLines; ++number) {
      const auto line = text.line_at(at, kEntryLineBytes);
      if (!line || !line->whole) return;
      at = line->next;
      const std::string_view row = trim_list_line(line->text);
      // Dashes on the first line open a preamble, as in YAML.
      if (number == 1 || row.size() < 3 || row.find_first_not_of('-') < row.size()) continue;
      log_warning("{}: skipping lines 1 to {} as a preamble", text.name(), number);
      return text.consume(at, number);
    }
  }

  void skip_title_or_count() {
    std::string_view top = lines_.top();
    const std::string_view first = trim_list_line(take_row(top, '\n'));
    const bool is_above_blank = !top.empty() && trim_list_line(take_row(top, '\n')).empty();
    const ListEntry word = entry_at_start(first);
    const std::string_view rest = first.substr(word.text.size());
    const bool is_named = word.traits == ListEntry::kCapital && word.text.back() >= 'a';
    const bool is_title =
        !rest.empty() && rest.front() != '/' && (has_letter(rest) || is_named) && is_above_blank;
    is_hunspell_ = parse_number<std::uint64_t>(first).value_or(0) > 0;
    if (is_title) {
      log_warning("{}: skipping line {} as a title: {}", lines_.text().name(),
                  lines_.text().line_number(), excerpt(first));
    }
    if (is_title || is_hunspell_) lines_.text().discard_line();
  }

  void look_for_definitions() {
    lines_.find_numbers();
    const Pattern defined("^[^a-zA-Z]*[^ \t,;:|]+ [^\t,;:|([#]*[a-zA-Z]");
    const Pattern run_on("^([a-z\x80-\xff]+[ ,;]+){2,}[a-z\x80-\xff]+$|^([A-Z]+[ ,;]+){2,}[A-Z]+$");
    int lines = 0;
    int with_more = 0;
    int with_only_words = 0;
    for (std::string_view top = lines_.top(); !top.empty();) {
      const std::string_view line = trim_list_line(take_row(top, '\n'));
      lines += line.empty() ? 0 : 1;
      with_more += defined.is_in(line) ? 1 : 0;
      with_only_words += run_on.is_in(line) ? 1 : 0;
    }
    has_definitions_ = 2 * with_more > lines;
    if (2 * with_only_words <= lines) return;
    throw UsageError(fmt::format(
        "{} has several words on each line. Put each on its own, or read the first with {} 1",
        lines_.text().name(), option_name("word_column")));
  }

  bool next_on_any_line(ListEntry& entry) {
    while (const auto line = lines_.next(kEntryLineBytes)) {
      if (lines_.are_words()) entry = {without_blanks(*line), ListEntry::kNotAscii};
      if (lines_.are_words() ? !entry.text.empty() : find_entry(*line, entry)) return true;
    }
    return false;
  }

  bool find_entry(std::string_view line, ListEntry& entry) {
    if (is_hunspell_ && line.starts_with('\t')) return false;  // Hunspell's comment
    line = trim_list_line(line);
    if (line.starts_with('#')) return false;
    while (lines_.are_numbered() && without_number(line) != line) line = without_number(line);
    if (line.starts_with('"') && line.find('"', 1) != std::string_view::npos)
      line = trim_list_line(line.substr(1, line.find('"', 1) - 1));
    entry = entry_at_start(line.substr(0, line.find("\u00a0")));

    // With no Hunspell count above it, "km/h" is an entry that is not a word.
    const std::string_view rest = line.substr(entry.text.size());
    const bool has_slash = rest.starts_with('/');
    const bool has_flags =
        has_slash && (is_hunspell_ || rest.size() == 1 || rest[1] < 'a' || rest[1] > 'z');
    if (line.empty()) return false;
    if (entry.text.empty() || (has_slash && !has_flags)) {
      entry = {line.substr(0, line.find_first_of(" \t")), ListEntry::kNotLetter};
    } else if (has_flags) {
      static const Pattern acronym("^[A-Z0-9]+/");  // such as I/O, which any list may have
      if (has_warned_of_flags_ || (!is_hunspell_ && acronym.is_in(line))) return true;
      has_warned_of_flags_ = true;
      log_warning("{} has Hunspell flags, which are cut off: inflected forms are missing",
                  lines_.text().name());
    } else if (!is_hunspell_ && !has_definitions_) {
      // A phrase is no word, and nor is its start. But "cat (pet)" and "CAT a pet" are no phrases.
      const std::string_view cell = line.substr(0, line.find_first_of("\t,;:|([#"));
      static const Pattern defined("^[A-Z]{2,} +[a-z(]");
      if (has_letter(cell.substr(std::min(entry.text.size(), cell.size()))) && !defined.is_in(cell))
        entry = {cell, ListEntry::kNotLetter};
    }
    return true;
  }

  ListLines lines_;
  bool is_hunspell_ = false;
  bool has_definitions_ = false;  // after a blank, which otherwise makes a phrase
  bool has_warned_of_flags_ = false;
};

}  // namespace gridwalk
