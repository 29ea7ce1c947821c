// What a word game allows and how it scores. The built-in games are values of this type too.
#pragma once

#include <cstdint>
#include <iterator>
#include <map>

#include "core/grid.h"

namespace gridwalk::boggle {

// What a tile marked q spells.
enum class QTile { kQu, kPlain, kEither };

// A word is worth the points for its length, plus the values of its letters times any bonuses.
struct Rules {
  int min_length = 1;
  Neighbours neighbours = Neighbours::kEight;
  QTile q = QTile::kPlain;
  std::map<int, std::uint64_t> points{{1, 1}};  // from each length up to the next; never empty
  std::uint64_t points_per_extra_letter = 0;    // past the last length in `points`
  std::map<char32_t, std::uint64_t> letter_values;

  bool operator==(const Rules&) const = default;

  // Rules that value only some letters mean the others to be worth nothing. Those that value all of
  // a to z, as Ruzzle's do, were not written for another letter.
  bool lacks_value(char32_t letter) const {
    constexpr int kEnglishLetters = 26;
    return !letter_values.contains(letter) &&
           std::distance(letter_values.lower_bound('a'), letter_values.upper_bound('z')) ==
               kEnglishLetters;
  }

  std::uint64_t points_for_length(int length) const {
    const auto above = points.upper_bound(length);
    if (above == points.begin()) return above->second;
    const auto& [from, value] = *std::prev(above);
    return above == points.end() ? value + (length - from) * points_per_extra_letter : value;
  }
};

}  // namespace gridwalk::boggle
