// What is wrong with a record, in the same words whichever stage notices.
#pragma once

#include <string>

#include "core/limits.h"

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

}  // namespace gridwalk
