#include "engine/run/reduce/word_counts.h"

#include <algorithm>

namespace gridwalk {
namespace {

std::size_t bytes_of_entry(const std::string& word) {
  constexpr std::size_t kNodeAndBucket = 80;
  return kNodeAndBucket + word.size();
}

}  // namespace

void WordCounts::add(const std::string& word) {
  if (counts_[word]++ > 0) return;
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

std::vector<std::pair<std::string, std::uint64_t>> WordCounts::top(std::size_t how_many) const {
  std::vector<std::pair<std::string, std::uint64_t>> best(std::min(how_many, counts_.size()));
  std::partial_sort_copy(counts_.begin(), counts_.end(), best.begin(), best.end(),
                         [](const auto& a, const auto& b) {
                           return a.second != b.second ? a.second > b.second : a.first < b.first;
                         });
  return best;
}

}  // namespace gridwalk
