// Turns what a kernel met on a board into an Answer: each word once, in order, with the score.
// One Tally a thread.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/boggle/game/board.h"
#include "core/boggle/game/lexicon.h"
#include "core/boggle/kernels/found_words.h"
#include "core/boggle/kernels/node_map.h"
#include "core/boggle/kernels/word_sorter.h"

namespace gridwalk::boggle {

// A node at which a word ends: its id above its grade. A word has a hit for each of its paths.
using Hit = std::uint32_t;

// Hits come in whole blocks, padded with zeros, which spares their loops a mispredicted branch.
constexpr std::size_t kHitBlock = 8;

// Nodes are those of the lexicon's trie. A score past kMaxScore is not exact.
class Tally {
 public:
  Tally(const Lexicon& lexicon, SortKeys* network);

  // For fewer than 2^18 hits.
  void from_hits(std::span<const Hit> hits, Detail detail, Answer& answer);

  // The same on a board with bonuses. Each hit but the padding
  // has a worth: the value of its letters << 8 | their number.
  void from_valued_hits(std::span<const Hit> hits, std::span<const std::uint32_t> worths,
                        Detail detail, Answer& answer);

  void from_nodes(const FoundNodes& found_nodes, Wanted wanted, Detail detail, Answer& answer);
  void from_words(FoundWords& found_words, Wanted wanted, Detail detail, Answer& answer);

 private:
  std::uint8_t* mark(std::span<const Hit> hits);
  std::uint64_t add_up(std::span<const Hit> hits);
  std::uint64_t add_up_and_gather(std::span<const Hit> hits, Answer& answer);
  std::uint64_t add_up_and_list(std::span<const Hit> hits, std::vector<WordId>& words);
  void list_in_order(const FoundWords& found_words, Detail detail, Answer& answer);

  const Lexicon& lexicon_;
  WordSorter sorter_;
  std::array<std::uint64_t, 256> worth_{};  // what a word adds to a total, by its hit's low byte
  std::vector<std::uint8_t> marks_;         // by node: that byte until the word is counted, or zero
  std::vector<NodeId> nodes_;
  NodeMap best_points_;  // one more than the most so far
  FoundWords found_words_;
};

}  // namespace gridwalk::boggle
