// Finds the entries in the text of a dictionary: it skips what stands before the first, and what
// follows each on its line. It borrows its stream. One thread at a time.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/byte_scan.h"
#include "engine/base/csv_fields.h"
#include "engine/lists/list_layout.h"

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
  // Consumes a preamble, a title, a column header and a Hunspell count. Throws UsageError.
  WordListText(TextStream& text, const std::optional<std::string>& column);

  bool next(ListEntry& entry) {
    // Most lines are a few ASCII letters and nothing else.
    const std::string_view pending = text_.pending();
    const auto [length, has_capital] = measure_letters(pending.data());
    if (length == 0 || length >= pending.size() || pending[length] != '\n' || in_long_line_ ||
        layout_.column > 0) {
      return next_on_any_line(entry);
    }
    entry.text = {pending.data(), length};
    entry.traits = has_capital ? ListEntry::kCapital : 0;
    text_.consume(length + 1, 1);
    return true;
  }

 private:
  void skip_preamble();
  void skip_first_line_unless_entry();
  void look_for_definitions();
  bool next_on_any_line(ListEntry& entry);
  bool find_entry(std::string_view line, ListEntry& entry);

  TextStream& text_;
  ListLayout layout_;
  std::size_t json_words_given_ = 0;
  std::vector<CsvField> fields_;
  bool is_hunspell_ = false;
  bool is_numbered_ = false;
  bool has_definitions_ = false;  // after a blank, which otherwise makes a phrase
  bool has_warned_of_flags_ = false;
  bool in_long_line_ = false;
};

}  // namespace gridwalk
