// Tells which terms of a block are alive once some levels have their letters. Whoever includes this
// defines GRIDWALK_BLOCKS as the attribute of its instruction set.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <utility>

#include "core/boggle/prove/kernels/block_kernel.h"

namespace gridwalk::prove {

constexpr std::size_t kBlockWords = BlockKernel::kMostTerms / 64;

// A bit for each term of a block.
struct alignas(Lanes::kWidestVector) TermSet : std::array<std::uint64_t, kBlockWords> {};

// With room for a vector's worth to be written past the end.
using TermIndexes = std::array<std::uint16_t, BlockKernel::kMostTerms + Lanes::kWidestVector>;

// Lists the bits of the first words in order, and returns their count. A loop over each word's bits
// would mispredict its end.
[[GRIDWALK_BLOCKS]] static inline std::size_t list_bits(const TermSet& set, std::size_t words,
                                                        TermIndexes& indexes) {
  std::array<std::uint16_t, kBlockWords + 1> filled;
  std::size_t filled_words = 0;
  for (std::size_t word = 0; word < words; ++word) {
    filled[filled_words] = word;
    filled_words += set[word] != 0 ? 1 : 0;
  }
  std::size_t count = 0;
  for (const std::uint16_t word : std::span(filled).first(filled_words)) {
    std::uint64_t bits = set[word];
    std::uint16_t* next = &indexes[count];
    count += std::popcount(bits);
    while (bits != 0) {
      for (int i = 0; i < 4; ++i, bits &= bits - 1) *next++ = 64 * word + std::countr_zero(bits);
    }
  }
  return count;
}

template <typename Simd>
class BlockTerms {
 public:
  [[GRIDWALK_BLOCKS]] void load(std::span<const Term> terms, const Frontier& frontier) {
    const KeyLayout& layout = frontier.layout;
    const std::size_t size = terms.size();
    for (std::size_t i = 0; i < size; ++i) {
      keys_[i] = terms[i].key;
      tags_[i] = terms[i].tag;
      needs_[i] = static_cast<std::uint32_t>(terms[i].tag) << 8 * Lanes::kMostLevels;
    }
    words_ = (size + 63) / 64;
    for (int level = 0; level < frontier.lanes.end_level; ++level) {
      read_level(layout, level, size);
      if (level < frontier.lanes.first_level) {
        find_alive(frontier, level);
      } else {
        const int shift = 8 * (level - frontier.lanes.first_level);
        for (std::size_t i = 0; i < size; ++i) needs_[i] |= std::uint32_t{bytes_[i]} << shift;
      }
    }
    find_runs(~layout.below(frontier.lanes.end_level), size);
    alive_[0] = {};
    std::fill_n(alive_[0].begin(), size / 64, UINT64_MAX);
    if (size % 64 != 0) alive_[0][size / 64] = (std::uint64_t{1} << size % 64) - 1;
    parent_ = 0;
  }

  // Lists the terms that the parent leaves alive, and the first of them in each run. A run agrees
  // on the levels after the lanes. The work is shared with the last parent, as far as they agree.
  [[GRIDWALK_BLOCKS]] void choose(Prefix parent, const Frontier& frontier) {
    const int end = frontier.lanes.first_level;
    const std::size_t vectors = (words_ - 1) * sizeof(std::uint64_t) / sizeof(Words) + 1;
    const Prefix changed = std::exchange(parent_, parent) ^ parent;
    for (int level = 0; level < end; ++level) {
      if ((changed & frontier.layout.below(level + 1)) == 0) continue;
      const Words* const before = words_of(alive_[level]);
      const Words* const with = words_of(with_digit_[level][frontier.layout.digit(parent, level)]);
      for (std::size_t i = 0; i < vectors; ++i)
        words_of(alive_[level + 1])[i] = before[i] & with[i];
    }
    // A carry from the start of a run stops at its first live term, or else at its end.
    for (std::size_t i = 0; i < vectors; ++i) {
      const Words alive = words_of(alive_[end])[i];
      const Words starts = words_of(run_starts_)[i];
      words_of(first_alive_)[i] = alive & ((~alive & ~(starts >> 1)) + starts);
    }
    count_ = Simd::list_bits(alive_[end], words_, indexes_);
    runs_ = Simd::list_bits(first_alive_, words_, firsts_);
  }

  std::span<const std::uint16_t> indexes() const { return {indexes_.data(), count_}; }
  std::span<const std::uint16_t> firsts() const { return {firsts_.data(), runs_}; }
  std::uint64_t key(std::size_t index) const { return keys_[index]; }

  // What a term asks of each level of the lanes, and then its weight.
  const std::uint8_t* needs(std::size_t index) const {
    return reinterpret_cast<const std::uint8_t*>(&needs_[index]);
  }

 private:
  using Bytes = typename Simd::Bytes;
  using Words = typename Simd::Words;

  static Words* words_of(TermSet& set) { return reinterpret_cast<Words*>(&set); }

  [[GRIDWALK_BLOCKS]] void read_level(const KeyLayout& layout, int level, std::size_t size) {
    const int offset = layout.offset[level];
    const std::uint64_t field = layout.field(level);
    const int veto_offset = level < Term::kVetoLevels ? Term::veto_offset(level) : 0;
    const std::uint64_t vetoes = Term::vetoes(level);
    for (std::size_t i = 0; i < size; ++i) {
      bytes_[i] =
          Lanes::kAnyLetter + ((keys_[i] & field) >> offset) - ((tags_[i] & vetoes) >> veto_offset);
    }
  }

  [[GRIDWALK_BLOCKS]] void find_alive(const Frontier& frontier, int level) {
    std::uint32_t digits = 0;
    for (const Prefix parent : frontier.parents)
      digits |= 1U << frontier.layout.digit(parent, level);
    for (; digits != 0; digits &= digits - 1) {
      const int digit = std::countr_zero(digits);
      TermSet& alive = with_digit_[level][digit];
      const auto own = static_cast<std::uint8_t>(-digit);
      const std::uint8_t fatal = 0x80 | (digit <= Term::kVetoBits ? 1 << (digit - 1) : 0);
      for (std::size_t i = 0, end = 64 * words_; i < end; i += sizeof(Bytes)) {
        // The vetoes, or the digit negated.
        const Bytes asked = std::uint8_t{Lanes::kAnyLetter} - reinterpret_cast<Bytes&>(bytes_[i]);
        set_bits(alive, i, Simd::zeros(asked & fatal) | Simd::zeros(asked ^ own));
      }
    }
  }

  // Each word of the set begins a run too, so that no carry has to leave it.
  [[GRIDWALK_BLOCKS]] void find_runs(std::uint64_t later_levels, std::size_t size) {
    for (std::size_t i = 1; i < size; ++i) {
      bytes_[i] = ((keys_[i] ^ keys_[i - 1]) & later_levels) == 0 ? 1 : 0;
    }
    for (std::size_t i = 0; i < 64 * words_; i += sizeof(Bytes)) {
      set_bits(run_starts_, i,
               Simd::zeros(reinterpret_cast<Bytes&>(bytes_[i])) | (i % 64 == 0 ? 1 : 0));
    }
  }

  static void set_bits(TermSet& set, std::size_t first, std::uint64_t bits) {
    std::memcpy(reinterpret_cast<char*>(&set) + first / 8, &bits, sizeof(Bytes) / 8);
  }

  template <typename T>
  struct alignas(Lanes::kWidestVector) Column : std::array<T, BlockKernel::kMostTerms> {};

  Column<std::uint64_t> keys_;
  Column<std::uint64_t> tags_;
  Column<std::uint32_t> needs_;
  Column<std::uint8_t> bytes_;                                               // scratch
  std::array<std::array<TermSet, kMostDigits + 1>, kMostCells> with_digit_;  // by level
  std::array<TermSet, kMostCells> alive_;  // once so many levels have their letters
  TermSet run_starts_;
  TermSet first_alive_;
  TermIndexes indexes_;
  TermIndexes firsts_;
  std::size_t words_ = 0;
  std::size_t count_ = 0;
  std::size_t runs_ = 0;
  Prefix parent_ = 0;
};

}  // namespace gridwalk::prove
