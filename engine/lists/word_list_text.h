// Finds the entries in the text of a word list: it skips what stands before the first, and what
// follows each on its line. It borrows its stream. One thread at a time.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/word_list.h"
#include "engine/base/byte_scan.h"
#include "engine/base/csv_fields.h"
#include "engine/io/text_stream.h"

namespace gridwalk {

struct ListEntry {
  // What kinds of byte the text has.
  enum Trait : std::uint8_t { kCapital = 1, kNotAscii = 2, kNotLetter = 4 };

  // Valid until the next entry. Unless it is kNotAscii, kPadding readable bytes follow.
  std::string_view text;
  std::uint8_t traits = 0;
};

class WordListText {
 public:
  // Consumes a preamble, a title, a column header and a Hunspell count, with warnings.
  // Throws UsageError if a `column` is named, and the list has no such column or key.
  WordListText(TextStream& text, std::optional<std::string> column);

  bool next(ListEntry& entry) {
    // Most lines are a few ASCII letters and nothing else.
    const std::string_view pending = text_.pending();
    const auto [length, has_capital] = measure_letters(pending.data());
    if (length == 0 || length >= pending.size() || pending[length] != '\n' || in_long_line_) {
      return next_on_any_line(entry);
    }
    entry.text = {pending.data(), length};
    entry.traits = has_capital ? ListEntry::kCapital : 0;
    text_.consume(length + 1, 1);
    return true;
  }

 private:
  void skip_preamble();
  std::string_view top();
  void skip_empty_lines();
  bool read_as_json();
  void skip_first_line_unless_entry();
  bool read_column_header(std::string_view line);
  bool next_on_any_line(ListEntry& entry);
  bool find_entry(std::string_view line, ListEntry& entry);

  TextStream& text_;
  std::optional<std::string> column_name_;
  PackedStrings json_words_;
  std::size_t json_words_given_ = 0;
  std::size_t word_column_ = 0;
  char delimiter_ = 0;
  std::vector<CsvField> fields_;
  bool is_hunspell_ = false;
  bool is_numbered_ = false;
  bool has_warned_of_words_ = false;
  bool has_warned_of_flags_ = false;
  bool in_long_line_ = false;
};

}  // namespace gridwalk
