// What stats gathers from result lines of any task, in bounded memory. One thread at a time.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "engine/records/record/record.h"
#include "engine/records/result_line.h"
#include "engine/run/reduce/figures.h"
#include "engine/run/reduce/word_counts.h"

namespace gridwalk {

struct Summary {
  static constexpr std::size_t kMostValues = 1 << 17;

  // A number that lines have, and the boards that have most of it.
  struct Measure {
    std::string_view name;
    Distribution values{kMostValues};
    std::multimap<WideInteger, std::string, std::greater<>> top{};  // the earlier of equals first
  };

  std::size_t top_size = 0;
  std::uint64_t lines = 0;
  std::uint64_t errors = 0;      // error lines
  std::uint64_t unreadable = 0;  // records that are no result line at all

  // The first that any line has is the one to draw and to rank by.
  std::array<Measure, 4> measures{{{"score"}, {"count"}, {"captured"}, {"word length"}}};
  Outcomes outcomes;
  WordCounts words;
};

// Logs the first record that is unreadable. Throws as a RecordReader does.
Summary summarise(const std::vector<std::string>& files, const InputOptions& input,
                  std::size_t top_size);

// The same for just the figures, which are exact however many different values there are.
Figures figures_of(const std::vector<std::string>& files, const InputOptions& input);

// As text for a terminal.
std::string summary_text(const Summary& summary);

}  // namespace gridwalk
