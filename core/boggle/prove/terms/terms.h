// Lists the terms of a class. One Terms a thread; it borrows all that it is given.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/boggle/prove/terms/patterns.h"
#include "core/boggle/prove/terms/term_list.h"

namespace gridwalk::prove {

class Terms {
 public:
  Terms(const Vocabulary& vocabulary, TermList& list) : vocabulary_(vocabulary), list_(list) {}

  // Adds them to the list. Throws TooLarge.
  void list(const BoardClass& boards, const LevelSets& adjacent, const KeyLayout& layout);

 private:
  using Bits [[gnu::vector_size(sizeof(Term))]] = std::uint64_t;

  static constexpr std::size_t kPathsAtOnce = 4096;
  static constexpr int kHashBits = 13;

  // The fields of two levels whose digits must be in order. A term that breaks it fits no board
  // that is searched, so it is left out to save time.
  struct Order {
    std::uint64_t low;
    std::uint64_t high;
    int distance;
  };

  void choose_patterns(const BoardClass& boards);
  void walk(const Patterns::Node& pattern, int length);
  void mask_steps(std::span<const Path> paths, int length);
  template <int kLength>
  void lay(const Spelling& spelling, std::size_t paths);

  // One for each length, so that the loop over a word's letters is unrolled.
  template <int... kLess>
  static constexpr auto layers(std::integer_sequence<int, kLess...> /*lengths*/) {
    return std::array{&Terms::lay<kLess + 1>...};
  }

  const Vocabulary& vocabulary_;
  TermList& list_;
  std::optional<Patterns> patterns_;

  // By letter: the levels that can have it, and its digit and its veto at each of those.
  std::array<std::uint16_t, 256> levels_with_{};
  std::array<Bits, 256> letter_bits_{};

  LevelSets adjacent_{};
  std::array<std::uint64_t, kMostCells> fields_{};
  std::vector<Order> orders_;
  std::array<std::vector<Path>, kMostCells + 1> paths_;  // of the pattern's prefix of each length
  std::vector<Bits> masks_;  // for each step of each path, the bits to take from its letter's
  std::array<std::uint64_t, kPathsAtOnce> keys_{};  // by path, for the spelling in hand
  std::array<std::uint16_t, 1 << kHashBits> last_with_hash_{};
};

}  // namespace gridwalk::prove
