// Turns what a kernel met on a board into an Answer: each word once, in order, with the score.
// One Tally a thread.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/boggle/board.h"
#include "core/boggle/lexicon.h"

namespace gridwalk::boggle {

// A node at which a word ends: its id above its grade. A word has a hit for each of its paths.
using Hit = std::uint32_t;

class Tally {
 public:
  explicit Tally(const Lexicon& lexicon);

  // Overwrites the hits.
  void from_hits(std::span<Hit> hits, Detail detail, Answer& answer);

  // For answer.words that are distinct playable words, in any order.
  void from_words(Detail detail, Answer& answer);

 private:
  std::span<Hit> drop_repeats(std::span<Hit> hits);
  void sort(std::vector<WordId>& words);

  const Lexicon& lexicon_;
  std::vector<std::uint16_t> last_seen_;  // for each node, the stamp of the last board to hit it
  std::uint16_t stamp_ = 0;
  std::vector<WordId> spare_;
};

}  // namespace gridwalk::boggle
