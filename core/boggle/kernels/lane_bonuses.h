// A board's bonuses by the bits of a lane. What a word's letters are worth depends only on its set
// of cells, which a lane has.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/boggle/game/lexicon.h"
#include "core/boggle/kernels/lane_layout.h"

namespace gridwalk::boggle {

struct LaneBonuses {
  // The value of a cell's letters, times its letter bonus, << 8 | their number.
  std::array<std::uint32_t, 32> worths{};
  std::array<std::uint32_t, 32> times{};
  std::uint32_t multiplying = 0;  // the cells with a word bonus

  // For a board that `layout` took. False if a word could be worth more than a lane holds.
  bool assign(const Board& board, const LaneLayout& layout, const Lexicon& lexicon) {
    constexpr std::uint64_t kTooMuch = 1 << 24;
    std::uint64_t all_values = 0;
    std::uint64_t all_times = 1;
    worths.fill(0);
    multiplying = 0;
    std::size_t place = 0;
    for (std::uint32_t left = layout.cells; left != 0; left &= left - 1, ++place) {
      if (board.tiles[place] == kHole) continue;
      const int bit = std::countr_zero(left);
      const Bonus bonus = board.bonuses[place];
      const std::string_view letters = board.letters(board.tiles[place]);
      const std::uint64_t value = lexicon.value(letters) * bonus.letter;
      worths[bit] = static_cast<std::uint32_t>(value << 8 | letters.size());
      times[bit] = bonus.word;
      multiplying |= std::uint32_t{bonus.word != 1} << bit;
      all_values += value;
      all_times = std::min(all_times * bonus.word, kTooMuch);
    }
    return all_values * all_times < kTooMuch;
  }
};

}  // namespace gridwalk::boggle
