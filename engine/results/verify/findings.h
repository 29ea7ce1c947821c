// What checking one result line came to. A plain value.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/results/result_line.h"

namespace gridwalk {

struct WordFindings {
  std::vector<std::string> missing;
  std::vector<std::string> too_short;
  std::vector<std::string> not_in_list;
  std::vector<std::string> not_on_board;
  double precision = 1;
  double recall = 1;
};

struct Findings {
  std::vector<std::string> faults;    // a sentence each; a line is wrong if it has any
  std::string_view unchecked;         // why some of the line could not be checked, or empty
  std::optional<WordFindings> words;  // if the line lists words

  // Notes that the field is not what was `expected`.
  void mismatch(const ResultLine& line, Field field, std::string_view expected);

  // Passes a field that is absent.
  void check_number(const ResultLine& line, Field field, std::uint64_t expected);
};

}  // namespace gridwalk
