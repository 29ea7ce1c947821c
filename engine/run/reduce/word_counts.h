// The most frequent words of a stream, in bounded memory. Counts are exact until that runs out.
// Then, as Misra and Gries do, it takes one off every count and forgets the words that reach none.
// One thread at a time.
#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

namespace gridwalk {

class WordCounts {
 public:
  // The usual room is for about 700,000 words.
  explicit WordCounts(std::size_t most_bytes = std::size_t{64} << 20) : most_bytes_(most_bytes) {}

  void add(const std::string& word, std::uint64_t times = 1);

  // The most frequent first, and of equals the first in byte order.
  std::vector<std::pair<std::string_view, std::uint64_t>> top(std::size_t how_many) const;

  const auto& all() const { return counts_; }
  std::size_t size() const { return counts_.size(); }

  // The most by which a count may be low.
  std::uint64_t shortfall() const { return shortfall_; }

 private:
  void take_one_off_each();

  std::size_t most_bytes_;
  std::size_t bytes_ = 0;
  std::uint64_t shortfall_ = 0;
  std::unordered_map<std::string, std::uint64_t> counts_;
};

}  // namespace gridwalk
