// What stats gathers from result lines of any task, in bounded memory. One thread at a time.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "engine/input/record/record.h"
#include "engine/results/result_line.h"
#include "engine/results/stats/distribution.h"
#include "engine/results/stats/word_counts.h"

namespace gridwalk {

struct Summary {
  // A number that lines have, and the boards that have most of it.
  struct Measure {
    std::string_view name;
    Distribution values{};
    std::multimap<WideInteger, std::string, std::greater<>> top{};  // the earlier of equals first
  };

  // Of a field that is true, false or null.
  struct Verdicts {
    std::uint64_t yes = 0;
    std::uint64_t no = 0;
    std::uint64_t neither = 0;
  };

  struct Mean {
    double sum = 0;
    std::uint64_t count = 0;
  };

  std::size_t top_size = 0;
  std::uint64_t lines = 0;
  std::uint64_t errors = 0;      // error lines
  std::uint64_t unreadable = 0;  // records that are no result line at all

  // The first that any line has is the one to draw and to rank by.
  std::array<Measure, 4> measures{{{"score"}, {"count"}, {"captured"}, {"word length"}}};
  Verdicts found;
  Verdicts ok;
  Mean precision;
  Mean recall;
  WordCounts words;
};

// Logs the first record that is unreadable. Throws as a RecordReader does.
Summary summarise(const std::vector<std::string>& files, const CellSyntax& cells,
                  std::size_t top_size);

// As text for a terminal.
std::string summary_text(const Summary& summary);

}  // namespace gridwalk
