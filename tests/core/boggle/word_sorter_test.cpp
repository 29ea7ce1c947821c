#include "core/boggle/word_sorter.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <set>

namespace gridwalk::boggle {
namespace {

TEST(WordSorter, SortsEveryCountOnEveryKernel) {
  std::mt19937 random(1);
  for (const Kernel kernel : available_kernels()) {
    for (const std::size_t id_limit : {300, 200'000, 10'000'000}) {
      WordSorter sorter(id_limit, kernel);
      std::set<WordId> sorted;
      for (; sorted.size() < 260; sorted.insert(random() % id_limit)) {
        std::vector<WordId> words(sorted.begin(), sorted.end());
        std::shuffle(words.begin(), words.end(), random);
        sorter.sort(words);
        ASSERT_EQ(words, std::vector<WordId>(sorted.begin(), sorted.end()));
      }
    }
  }
}

}  // namespace
}  // namespace gridwalk::boggle
