// The text round the values in a LeetCode statement: board = [["A"]], word = "A". Any thread.
#pragma once

#include "engine/base/pattern.h"

namespace gridwalk {

// These give the length of the label that `text` starts with, up to its '=', or zero.
inline std::size_t board_label_length(std::string_view text) {
  if (text.find('=') == std::string_view::npos) return 0;
  static const Pattern label("^[*]*(Input:)?([* \t]|\u00a0)*(board|grid|matrix) *=");
  return label.end_in(text);
}

inline std::size_t word_label_length(std::string_view text) {
  if (!text.starts_with("word")) return 0;
  static const Pattern label("^words? *=");
  return label.end_in(text);
}

// An answer on a line of its own could be taken for a board, so a bare "Output:" is no remark.
inline bool is_statement_remark(std::string_view line) {
  static const Pattern remark("^[*]*(Example|Output: *[^ ])");
  return remark.is_in(line);
}

// These run on for as long as the lines after them are prose.
inline bool heads_prose(std::string_view line) {
  static const Pattern heading("^[*]*(Constraints|Explanation):");
  return heading.is_in(line);
}

inline bool is_prose(std::string_view line) {
  static const Pattern value("^[ \t*]*([[{\"']|null|None|Output)");
  return !value.is_in(line) && board_label_length(line) == 0;
}

}  // namespace gridwalk
