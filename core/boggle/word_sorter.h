// Puts distinct word ids in order. On a hundred words, the mispredicted branches of a comparison
// sort would cost more than finding them did. One WordSorter a thread.
#pragma once

#include <vector>

#include "core/boggle/trie.h"
#include "core/kernel.h"

namespace gridwalk::boggle {

class WordSorter {
 public:
  // Every id will be below `id_limit`.
  WordSorter(std::size_t id_limit, Kernel kernel);

  void sort(std::vector<WordId>& words);

 private:
  void sort_by_digits(std::vector<WordId>& words);

  int digit_bits_;
  Kernel kernel_;
  std::vector<WordId> spare_;
};

}  // namespace gridwalk::boggle
