// What is said of a record, in the same words whichever stage notices. Any thread.
#pragma once

#include <atomic>

#include "core/limits.h"
#include "engine/base/log.h"
#include "engine/base/wording.h"
#include "engine/records/record/raw_batch.h"

namespace gridwalk {

inline std::string too_many_rows() {
  return "the board has more rows than the limit of " + std::to_string(kMaxSide);
}

inline std::string too_many_columns() {
  return "a row has more cells than the limit of " + std::to_string(kMaxSide);
}

inline std::string may_be_comment_or_row(std::uint64_t line) {
  return "line " + std::to_string(line) +
         " may be a comment or a row; set a comment apart, or give the board in JSON";
}

inline std::string too_long(const std::string& what, std::size_t limit) {
  return what + " is longer than the limit of " + std::to_string(limit >> 20) + " MiB";
}

// A reading that the manual promises, but that may not be what was meant.
struct Doubt {
  unsigned bit;
  std::string_view text;      // follows "line 7"
  std::string_view option{};  // follows the text

  static bool was_warned(const FileLayout& layout, unsigned bit) {
    return (std::atomic_ref<unsigned>(layout.doubts_warned).load() & bit) != 0;
  }

  // Once a file. Looking first keeps threads from fighting when every record is in doubt.
  [[gnu::cold, gnu::noinline]] void warn(const FileLayout& layout, std::uint64_t line) const {
    const std::atomic_ref<unsigned> warned(layout.doubts_warned);
    if (was_warned(layout, bit) || (warned.fetch_or(bit) & bit) != 0 || layout.is_trial) return;
    log_warning("{}: line {} {}{}", layout.name, line, text,
                option.empty() ? "" : option_name(option));
  }
};

constexpr Doubt kRowOfTotals{1, "is a row of totals, and is skipped"};
constexpr Doubt kRecordAsComment{2, "is a comment; if it is a record, quote its first cell"};
constexpr Doubt kOneRow{4,
                        "has a board of one row, where blanks are cells and a blank line ends a "
                        "grid; separate rows with /, or give ",
                        "size"};
constexpr Doubt kOneColumn{8, "has a list of cells that is one column; if not, give ", "size"};
constexpr Doubt kWordsSplitAtBlanks{
    16,
    "has several words in a cell, split at blanks; to keep a phrase whole, end it with a comma"};
constexpr Doubt kRowsAsBoards{32,
                              "starts an array whose strings differ in length; each is a board"};
constexpr Doubt kDigitsAsSize{64, "is read as ROWS COLS; if it is a row, give the board in JSON"};
constexpr Doubt kWordUnderGrid{128, "starts a grid, which holds no word; give words with ", "word"};
constexpr Doubt kFourCells{1024, "is a 2x2 board; if it is a row, put all the rows in one list"};
constexpr Doubt kSeparatorCells{2048, "has blanks, commas or quotes that are read as cells"};
constexpr Doubt kNotJson{4096, "is not JSON; if the JSON above it is stray, give ", "input_format"};
constexpr unsigned kNothingToKeepBit = 8192;  // its text names the key
constexpr Doubt kNoId{16384, "has no id, so its puzzle changes if it moves to another line"};

}  // namespace gridwalk
