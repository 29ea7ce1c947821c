// What the input layer is told about a run, and what it gives back for each record. Plain values;
// a Record's views belong to the parser and the batch that made it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/grid.h"

namespace gridwalk {

enum class Puzzle { kBoggle, kSearch, kRegions };
enum class InputForm { kAuto, kLines, kGrid, kJson, kCsv };

struct InputOptions {
  Puzzle puzzle = Puzzle::kBoggle;
  InputForm form = InputForm::kAuto;
  std::optional<Size> size;
  bool words_given = false;  // the words to search for come from the command line
  std::string symbols;       // the two cells of `regions` in UTF-8, or empty
  bool needs_board = true;   // if not, any column of results marks a CSV header
  bool quiet = false;        // log nothing, for a second pass
};

struct Record {
  // Not empty for a bad record, of which only `id` and `source` mean anything.
  std::string_view error;
  // JSON text: a quoted, escaped string or a number as written. Empty if there is none.
  std::string_view id;

  bool null_board = false;
  // Valid UTF-8 in NFC with its case kept; rows are joined by '/', and none ends the text. For
  // Boggle a tile of several letters is in brackets and JSON's holes are '.'. The board is
  // rectangular and within the limits, and kPadding readable bytes follow it. It may be empty.
  std::string_view board;
  Size size;
  // Every cell is one ASCII byte, so GridView{board.data(), size} is the board.
  bool plain = false;

  // Only for `search`. Words are in NFC; nullopt is a null word.
  bool has_words = false;
  std::span<const std::optional<std::string_view>> words;

  // Only for Boggle: rows joined by '/', or empty.
  std::string_view bonus;

  // The record's own text. It is as it was read unless the record is longer than
  // kRewriteInPlaceBytes, when the board may have been built over it to save memory.
  std::string_view source;
};

constexpr std::size_t kRewriteInPlaceBytes = std::size_t{64} << 20;

}  // namespace gridwalk
