// What every kind of word list may be saved as: JSON, or a table with a header. One thread at a
// time for each stream. All throw UsageError.
#pragma once

#include <optional>
#include <string>

#include "core/word_list.h"
#include "engine/io/text_stream.h"

namespace gridwalk {

// Enough for any word; the rest of a dictionary's line is a definition.
constexpr std::size_t kEntryLineBytes = 4096;
// Further down, a row of dashes is more likely to part two lists than to end a preamble.
constexpr int kMostPreambleLines = 1000;

struct ListLayout {
  std::optional<PackedStrings> json_words{};
  char delimiter = 0;  // of a table whose header names the column of words
  std::size_t column = 0;
};

// Consumes the empty lines and comments at the top, and then all the JSON, or the header and what
// is above it. `column` is the name of the column or key, or a number from 1; by default "word".
ListLayout read_list_layout(TextStream& text, const std::optional<std::string>& column);

// The first Pattern::kMostBytes, after consuming any empty lines and comments.
std::string_view top_of_list(TextStream& text);

// Without blanks, or the empty cells that a spreadsheet pads a row with.
std::string_view trim_list_line(std::string_view line);

bool has_letter(std::string_view text);  // or any character outside ASCII

}  // namespace gridwalk
