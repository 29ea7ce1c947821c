// Numbers the letters of a word list, the common ones first. Immutable once built.
#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "core/packed_strings.h"

namespace gridwalk::boggle {

using Letter = std::uint8_t;

// Letters below this number have a bit of their own in a trie node. So a few accented words do
// not cost the boards of an English list anything.
constexpr Letter kCommonLetters = 30;
constexpr Letter kNoLetter = 255;

class Alphabet {
 public:
  struct Entry {
    char32_t point;
    std::uint64_t uses;
  };

  // Throws std::length_error past kMaxLetters.
  explicit Alphabet(const PackedStrings& words);

  // kNoLetter if no word has it.
  Letter letter(char32_t point) const {
    if (point < low_.size()) return low_[point];
    const auto found = high_.find(point);
    return found == high_.end() ? kNoLetter : found->second;
  }

  const std::vector<Entry>& entries() const { return entries_; }

 private:
  static constexpr std::size_t kTabled = 0x800;  // Latin, Greek, Cyrillic, Hebrew and Arabic

  std::vector<Entry> entries_;
  std::array<Letter, kTabled> low_{};
  std::unordered_map<char32_t, Letter> high_;
};

}  // namespace gridwalk::boggle
