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

// So many zeros follow a span of hits. Taking them in whole blocks spares a mispredicted branch.
constexpr std::size_t kHitBlock = 8;

// Nodes are those of the lexicon's trie. A score past kMaxScore is not exact.
class Tally {
 public:
  Tally(const Lexicon& lexicon, SortKeys* network);

  // For fewer than 2^18 hits.
  void from_hits(std::span<const Hit> hits, Detail detail, Answer& answer);

  // The same on a board with bonuses. Each hit has a worth: the value of its letters << 8 | their
  // number.
  void from_valued_hits(std::span<const Hit> hits, std::span<const std::uint32_t> worths,
                        Detail detail, Answer& answer);

  // The same where each hit has a value, in four steps. The first is false if they are too many.
  // The caller then fills in the values, and folds those of each word in one way or in both.
  bool sort_hits(std::span<const Hit> hits);
  std::uint64_t* values_of_hits() { return values_.data(); }
  void keep_first_paths(Answer& answer);               // of the bits of PackedPaths
  std::array<std::uint32_t, 64> count_words_by_bit();  // that have the bit in some value
  void from_folded_hits(std::span<const Hit> hits, Answer& answer) const;

  void from_nodes(const FoundNodes& found_nodes, Wanted wanted, Detail detail, Answer& answer);
  void from_words(FoundWords& found_words, Wanted wanted, Detail detail, Answer& answer);

 private:
  std::uint8_t* mark(std::span<const Hit> hits);
  std::uint64_t add_up(std::span<const Hit> hits);
  std::uint64_t add_up_and_gather(std::span<const Hit> hits, Answer& answer);
  std::uint64_t add_up_and_list(std::span<const Hit> hits, std::vector<WordId>& words);
  template <typename Combine>
  std::span<const std::uint64_t> fold(std::uint64_t none, Combine combine);
  template <typename Graded>
  std::uint64_t list_words(std::span<const std::uint32_t> keys, int own_bits, Graded graded,
                           std::vector<WordId>& words) const;
  void add_up_points(std::span<const WordId> words, Answer& answer) const;
  void list_in_order(const FoundWords& found_words, Detail detail, Answer& answer);

  const Lexicon& lexicon_;
  WordSorter sorter_;
  std::array<std::uint64_t, 256> worth_{};  // what a word adds to a total, by its hit's low byte
  std::vector<std::uint8_t> marks_;         // by node: that byte until the word is counted, or zero
  std::vector<NodeId> nodes_;
  std::span<const std::uint32_t> keys_;  // sorted: a hit's word above its place
  std::vector<std::uint64_t> values_;
  // For each word, from index 1.
  std::vector<std::uint64_t> folded_values_;
  std::vector<std::uint32_t> folded_keys_;
  std::size_t folded_ = 0;
  NodeMap best_points_;  // one more than the most so far
  FoundWords found_words_;
};

}  // namespace gridwalk::boggle
