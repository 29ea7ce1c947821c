// Works out a word's points by one path, on a board with bonuses. One Appraiser a
// thread.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/boggle/game/lexicon.h"
#include "core/boggle/kernels/level_kernel.h"

namespace gridwalk::boggle {

class Appraiser {
 public:
  explicit Appraiser(const Lexicon& lexicon) : lexicon_(lexicon) {}

  // Both must outlive the calls that follow.
  void prepare(const Board& board, const Frame& frame);

  // Nothing if the walk has a tile of several spellings, whose worth depends on the word.
  std::optional<std::uint64_t> of_walk(Walk walk, int moves) const {
    Spot spot = spot_of(walk);
    std::uint64_t sum = worths_[spot].letters;
    std::uint64_t times = worths_[spot].times;
    std::uint32_t trail = trail_of(walk) >> PackedPath::shift_of_move(moves - 1);
    for (; moves > 0; --moves, trail >>= kMoveBits) {
      spot -= offsets_[trail % 8];
      sum += worths_[spot].letters;
      times *= worths_[spot].times;
    }
    if (times == 0) return std::nullopt;
    return (sum >> kLengthBits) * times + lexicon_.points_for_length(sum % (1 << kLengthBits));
  }

  // By the best way in which these cells spell the word; not exact past kMaxScore. Counts its
  // steps, and gives up once they pass `most_steps`.
  std::uint64_t of_path(std::span<const std::uint32_t> places, WordId word, std::uint64_t& steps,
                        std::uint64_t most_steps) const;

 private:
  static constexpr int kLengthBits = 8;

  struct Worth {
    std::uint64_t letters;  // their value with the letter bonus << kLengthBits | their number
    std::uint64_t times;    // its word bonus, or zero for a tile of several spellings
  };

  std::optional<std::uint64_t> best_sum(std::span<const std::uint32_t> places,
                                        std::string_view word, std::uint64_t& steps,
                                        std::uint64_t most_steps) const;

  const Lexicon& lexicon_;
  const Board* board_ = nullptr;
  std::array<std::int32_t, 8> offsets_{};
  std::vector<Worth> worths_;  // by spot
};

}  // namespace gridwalk::boggle
