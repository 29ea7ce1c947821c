#include "engine/run/reduce/word_counts.h"

#include <algorithm>

namespace gridwalk {
namespace {

std::size_t bytes_of_entry(const std::string& word) {
  constexpr std::size_t kNodeAndBucket = 80;
  return kNodeAndBucket + word.size();
}

}  // namespace

void WordCounts::add(const std::string& word, std::uint64_t times) {
  if ((counts_[word] += times) > times) return;
  bytes_ += bytes_of_entry(word);
  if (bytes_ > most_bytes_) take_one_off_each();
}

// This always forgets the newest word, and so makes room enough.
void WordCounts::take_one_off_each() {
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

std::vector<std::pair<std::string_view, std::uint64_t>> WordCounts::top(
    std::size_t how_many) const {
  std::vector<std::pair<std::string_view, std::uint64_t>> best(counts_.begin(), counts_.end());
  std::ranges::sort(best, [](const auto& a, const auto& b) {
    return std::tie(b.second, a.first) < std::tie(a.second, b.first);
  });
  best.resize(std::min(how_many, best.size()));
  return best;
}

}  // namespace gridwalk
