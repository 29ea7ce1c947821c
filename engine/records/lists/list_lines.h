// The lines of any word list: its words in memory or in JSON, a column of a table, or plain lines
// that may be numbered. One thread at a time. All throw UsageError.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/base/csv_fields.h"
#include "engine/io/text_stream.h"

namespace gridwalk {

// A text, unless the list is given as words. It borrows those.
struct ListSource : TextInput {
  std::optional<std::span<const std::string>> words{};  // an entry each
};

// Enough for any word; the rest of a dictionary's line is a definition.
constexpr std::size_t kEntryLineBytes = 4096;
// Further down, a row of dashes is more likely to part two lists than to end a preamble.
constexpr int kMostPreambleLines = 1000;

class ListLines {
 public:
  explicit ListLines(const ListSource& source)
      : text_(source.words ? TextInput{source.name, ""} : TextInput(source)),
        words_(source.words) {}

  // Call first. Consumes all the JSON, or a header that has the column and what is above it.
  // `column` is a name or key, by default "word", or a number from 1.
  void find_column(const std::optional<std::string>& column);
  // Then, if the lines are plain, this looks for row numbers, and skips any other header.
  void find_numbers();
  // Follows the list's name: why the first word of each entry may not be the one that is meant.
  const std::string& doubt() const { return doubt_; }

  // A word, a cell, or the start of a line without its number. Valid until the next call.
  std::optional<std::string_view> next(std::size_t most_bytes);

  // The first Pattern::kMostBytes, after consuming any empty lines and comments.
  std::string_view top();

  TextStream& text() { return text_; }
  bool are_words() const { return words_.has_value(); }
  bool are_plain() const { return !words_ && delimiter_ == 0; }
  bool are_numbered() const { return are_numbered_; }
  bool start_with_word() const { return column_ == 0 && !is_in_quotes_; }

 private:
  bool read_json(const std::string& key);
  bool read_header(std::string_view line, const std::optional<std::string>& name);

  TextStream text_;
  std::optional<std::span<const std::string>> words_;
  std::size_t words_read_ = 0;
  std::vector<std::string> json_words_;
  char delimiter_ = 0;
  std::size_t column_ = 0;
  bool are_numbered_ = false;
  bool is_in_quotes_ = false;  // of a cell of several lines
  std::vector<CsvField> cells_;
  std::string doubt_;
  std::string long_line_;
  std::string unquoted_;
};

// Without blanks, or the empty cells that a spreadsheet pads a row with.
std::string_view trim_list_line(std::string_view line);

// Less the rank or count that starts a trimmed line, as in 1,cat or 2. dog or R's "3" "eel".
std::string_view without_number(std::string_view line);

bool has_letter(std::string_view text);  // or any character outside ASCII

// The rest are for a list that a user wrote and means whole: words to find, pack, plant, hide or
// block.

// There is at least one.
std::vector<std::string> read_entries(const ListSource& source,
                                      const std::optional<std::string>& column);

// Words to hide or block, as a board would spell them. There may be none.
std::vector<std::string> read_unwanted_entries(const ListSource& source);

// Of the values of an option or a cell.
std::vector<std::string> entries_in(const std::vector<std::string>& typed, std::string_view option);

}  // namespace gridwalk
