// Finds the entries in the text of a dictionary: it skips what stands before the first, and what
// follows each on its line. One thread at a time.
#pragma once

#include "engine/base/byte_scan.h"
#include "engine/records/lists/list_lines.h"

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
  WordListText(const ListSource& source, const std::optional<std::string>& column);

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
  void skip_preamble();
  void skip_title_or_count();
  void look_for_definitions();
  bool next_on_any_line(ListEntry& entry);
  bool find_entry(std::string_view line, ListEntry& entry);

  ListLines lines_;
  bool is_hunspell_ = false;
  bool has_definitions_ = false;  // after a blank, which otherwise makes a phrase
  bool has_warned_of_flags_ = false;
};

}  // namespace gridwalk
