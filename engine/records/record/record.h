// What the input layer is told about a run, and what it gives back for each record. Plain values;
// a Record's views belong to the parser and the batch that made it.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/grid.h"
#include "engine/base/unicode.h"

namespace gridwalk {

// All that the reader knows of a puzzle. By default a cell is any one character.
struct CellSyntax {
  bool are_letters = false;        // or else holes and wildcards
  bool has_tiles = false;          // of several letters: [th], Qu
  bool is_usually_square = false;  // so a board need not show its rows
  bool may_be_empty = true;
  bool has_bonus = false;      // a record may have a grid of marks beside its board
  bool has_words = false;      // or words to look for
  std::string_view symbols{};  // the only cells, in lower case; or empty
};

// Any of these makes a record, or a table's header, one of results.
inline constexpr auto kResultFields =
    std::to_array<std::string_view>({"score", "count", "words", "paths", "word", "found", "result",
                                     "captured", "regions", "sizes", "reward", "ok"});

// What a request says of its puzzle for the player. Its result copies them, and `show` prints them.
inline constexpr auto kCaptions = std::to_array<std::string_view>({"title", "clue"});

// A table with no `error` column has a bad record's message in another, after this.
inline constexpr std::string_view kErrorMark = "error: ";

enum class InputForm { kAuto, kLines, kGrid, kJson, kCsv };

// Of records that ask for a puzzle, and so have no board. Names are as in min_words.
struct RequestKeys {
  std::vector<std::string> own;         // what a record may set, beside its id
  std::vector<std::string> fixed;       // what is the same for all
  std::vector<std::string> mistaken{};  // other names that people give to those of `own`
  std::string advice{};                 // ends the message for a file of no such records
};

// A column or key of the input whose value goes into the results. Dots lead into nested objects.
struct KeptKey {
  std::string name;
  std::string new_name;  // in the results
  std::string_view option = "keep";
};

struct InputOptions {
  CellSyntax cells;
  InputForm form = InputForm::kAuto;
  std::optional<Size> size;
  bool words_given = false;         // an option gives the words to look for
  std::string symbols;              // in place of the puzzle's own, in UTF-8; or empty
  bool needs_board = true;          // if not, any column of results marks a CSV header
  bool takes_invalid_text = false;  // a record may hold kInvalidBytes, which otherwise make it bad
  bool keeps_text = false;      // of even the largest record, since its other values are read too
  bool quiet = false;           // log nothing, for a second pass
  bool is_one_of_many = false;  // of the files in a folder, too many for a log line each
  std::string board_column = "board";  // or key
  std::string word_column = "word";
  std::vector<KeptKey> keep{};
  std::vector<std::string> boards{};    // typed, each read as a file of its own before any other
  std::string boards_option = "board";  // that gave them
  std::optional<RequestKeys> requests{};
  std::string encoding = "UTF-8";  // of the files
  std::string boards_encoding = "UTF-8";
};

struct Record {
  // Not empty for a bad record, of which only `id` and `source` mean anything.
  std::string_view error;
  std::string_view error_key;  // of the value at fault, unless that is the board
  // JSON text: a quoted, escaped string or a number as written. Empty if there is none.
  std::string_view id;

  bool null_board = false;
  // Valid UTF-8 in NFC with its case kept; rows are joined by '/', and none ends the text. A
  // tile of several letters is in brackets and JSON's holes are '.'. The board is
  // rectangular and within the limits, and kPadding readable bytes follow it. It may be empty.
  std::string_view board;
  Size size;
  // Every cell is one ASCII byte, so GridView{board.data(), size} is the board.
  bool plain = false;

  // Words are in NFC; nullopt is a null word.
  bool has_words = false;
  std::span<const std::optional<std::string_view>> words;

  // Rows joined by '/', or empty.
  std::string_view bonus;

  // The record's own text. It is as it was read unless the record is longer than
  // kRewriteInPlaceBytes, when the board may have been built over it to save memory. That is not
  // done if the options keep any of it.
  std::string_view source;
};

constexpr std::size_t kRewriteInPlaceBytes = std::size_t{64} << 20;

// The key of a request that a column or a JSON member names. A pure function.
// "Min words", "--min-words" and "min_words" are one key, and so are "plant 1" and "plant 2".
inline std::string request_key(std::string_view name) {
  std::string key = to_lower(name);
  std::ranges::replace_if(
      key, [](char byte) { return byte == ' ' || byte == '-'; }, '_');
  key.erase(key.find_last_not_of("_.0123456789") + 1);
  return key.erase(0, key.find_first_not_of('_'));
}

}  // namespace gridwalk
