// A word list as a proof sees it: its letters in groups, and each way to spell a word in tiles,
// with a small weight for its points. Immutable once built, so threads share it.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/boggle/generate/faces.h"
#include "core/boggle/prove/classes/board_class.h"

namespace gridwalk::prove {

struct Spelling {
  std::array<std::uint8_t, kMostCells> letters{};
  std::uint8_t length = 0;
  std::uint8_t weight = 0;
  bool repeats_a_letter = false;
};

class Vocabulary {
 public:
  // Of the words that fit `cells` tiles, which are the palette's faces but the blank.
  Vocabulary(const generate::Palette& palette, std::size_t cells, std::uint64_t min_score);

  // The vowels, and then the consonants; of each, the commonest first.
  const std::vector<generate::Face>& faces() const { return faces_; }
  int vowels() const { return vowels_; }

  // How often the short words have a letter.
  std::uint64_t uses(int letter) const { return uses_[letter]; }

  const std::vector<Spelling>& spellings() const { return spellings_; }

  // On a board that reaches the score, the weights of the words add up to this or more.
  int target() const { return target_; }

 private:
  void weigh(std::vector<std::uint64_t> points, std::uint64_t min_score);
  void order_letters(std::size_t count);

  std::vector<generate::Face> faces_;
  int vowels_ = 0;
  std::vector<std::uint64_t> uses_;
  std::vector<Spelling> spellings_;
  int target_ = 0;
};

}  // namespace gridwalk::prove
