// What stats gathers from result lines of any command, in bounded memory: a summary, and rankings.
#pragma once

#include <deque>

#include "engine/run/reduce/summary.h"
#include "engine/run/reduce/top_lines.h"
#include "engine/run/reduce/word_counts.h"

namespace gridwalk {

class Statistics final : public Summary {
 public:
  // The summary's numbers, and one more. The first that any line has is the one to draw and to rank
  // by.
  static constexpr std::array<std::string_view, 6> kMeasures{"score",   "count", "captured",
                                                             "regions", "sizes", "word length"};

  // With no `top`, it is just the summary, which is exact however many different values there are.
  Statistics(const Sink& sink, std::optional<std::size_t> top);

  std::unique_ptr<RowSink> make_sink(const RowWriter* writer) override;
  void write(const Counts& counts, const TakeText& take_line) const override {
    if (!top_size) return Summary::write(counts, take_line);
    take_line("");
    take_line(names_.empty() ? as_text(counts) : groups_as_text());
  }

  const Distribution& measure(std::size_t i) const {
    return i < whole_.numbers.size() ? whole_.numbers[i] : word_lengths;
  }

  std::optional<std::size_t> top_size;
  std::uint64_t unreadable = 0;  // bad records that are no result line at all
  Distribution word_lengths;
  std::deque<TopLines> top_boards;  // for each measure
  WordCounts words;

 private:
  class Rankings;

  // For a terminal.
  std::string as_text(const Counts& counts) const;
  std::string groups_as_text() const;

  bool has_warned_of_number_ = false;
};

}  // namespace gridwalk
