// The most frequent words of a stream, in bounded memory. Counts are exact until that runs out.
// Then, as Misra and Gries do, it takes one off every count and forgets the words that reach none.
// One thread at a time.
#pragma once

#include <algorithm>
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

  void add(const std::string& word, std::uint64_t times = 1) {
    if ((counts_[word] += times) > times) return;
    bytes_ += bytes_of_entry(word);
    if (bytes_ > most_bytes_) take_one_off_each();
  }

  // The most frequent first, and of equals the first in byte order.
  std::vector<std::pair<std::string_view, std::uint64_t>> top(std::size_t how_many) const {
    std::vector<std::pair<std::string_view, std::uint64_t>> best(counts_.begin(), counts_.end());
    std::ranges::sort(best, [](const auto& a, const auto& b) {
      return std::tie(b.second, a.first) < std::tie(a.second, b.first);
    });
    best.resize(std::min(how_many, best.size()));
    return best;
  }

  const auto& all() const { return counts_; }
  std::size_t size() const { return counts_.size(); }

  // The most by which a count may be low.
  std::uint64_t shortfall() const { return shortfall_; }

 private:
  static std::size_t bytes_of_entry(const std::string& word) {
    constexpr std::size_t kNodeAndBucket = 80;
    return kNodeAndBucket + word.size();
  }

  // This always forgets the newest word, and so makes room enough.
  void take_one_off_each() {
    ++shortfall_;
    for (auto entry = counts_.begin(); entry != counts_.end();) {
      if (--entry->second > 0) {
        ++entry;
      } else {
        bytes_ -= bytes_of_entry(entry->first);
        entry = counts_.erase(entry);
      }
    }
  }

  std::size_t most_bytes_;
  std::size_t bytes_ = 0;
  std::uint64_t shortfall_ = 0;
  std::unordered_map<std::string, std::uint64_t> counts_;
};

}  // namespace gridwalk
