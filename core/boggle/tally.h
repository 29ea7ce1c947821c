// Turns what a kernel met on a board into an Answer: each word once, in order, with the score.
// One Tally a thread.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/boggle/board.h"
#include "core/boggle/lexicon.h"
#include "core/boggle/word_sorter.h"

namespace gridwalk::boggle {

// A node at which a word ends: its id above its grade. A word has a hit for each of its paths.
using Hit = std::uint32_t;

// Hits come in whole blocks, padded with zeros, which spares their loops a mispredicted branch.
constexpr std::size_t kHitBlock = 8;

class Tally {
 public:
  Tally(const Lexicon& lexicon, Kernel kernel);

  // For fewer than 2^18 hits.
  void from_hits(std::span<const Hit> hits, Detail detail, Answer& answer);

  // For answer.words that are distinct playable words, in any order.
  void from_words(Detail detail, Answer& answer);

 private:
  template <typename Visit>
  std::uint64_t add_up(std::span<const Hit> hits, Visit visit);

  const Lexicon& lexicon_;
  WordSorter sorter_;
  std::array<std::uint64_t, 256> worth_{};  // what a word adds to a total, by its hit's low byte
  std::vector<std::uint8_t> marks_;         // by node: that byte once the word is counted, or zero
  std::vector<WordId> spare_;
};

}  // namespace gridwalk::boggle
