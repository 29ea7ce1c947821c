#include "core/boggle/appraiser.h"

#include <algorithm>

#include "core/limits.h"

namespace gridwalk::boggle {

void Appraiser::prepare(const Board& board, const Frame& frame) {
  board_ = &board;
  offsets_ = frame.offsets();
  worths_.resize(frame.size());
  for (Spot spot = 0; spot < worths_.size(); ++spot) {
    const Tile tile = board.tiles[frame.place(spot)];
    const Bonus bonus = board.bonuses[frame.place(spot)];
    const bool one_spelling = tile != kHole && tile != kWildcard && !board.first_alone(tile);
    const std::string_view letters = one_spelling ? board.letters(tile) : "";
    worths_[spot] = {lexicon_.value(letters) * bonus.letter << kLengthBits | letters.size(),
                     one_spelling ? bonus.word : 0U};
  }
}

std::uint64_t Appraiser::of_path(std::span<const std::uint32_t> places, WordId word,
                                 std::uint64_t& steps, std::uint64_t most_steps) const {
  const std::string_view letters = lexicon_.letters(word);
  std::uint64_t value = best_sum(places, letters, steps, most_steps).value_or(0);
  for (const std::uint32_t place : places) {
    value = std::min(value * board_->bonuses[place].word, kMaxScore + 1);
  }
  return value + lexicon_.points_for_length(letters.size());
}

// Nothing if the cells do not spell the word. The recursion is no deeper than the word is long.
std::optional<std::uint64_t> Appraiser::best_sum(std::span<const std::uint32_t> places,
                                                 std::string_view word, std::uint64_t& steps,
                                                 std::uint64_t most_steps) const {
  if (places.empty() && word.empty()) return 0;
  if (places.empty() || word.empty() || steps > most_steps) return std::nullopt;
  const auto by_spelling = [&](std::string_view letters) -> std::optional<std::uint64_t> {
    if (!word.starts_with(letters)) return std::nullopt;
    const auto rest = best_sum(places.subspan(1), word.substr(letters.size()), steps, most_steps);
    if (!rest) return std::nullopt;
    return *rest + lexicon_.value(letters) * board_->bonuses[places.front()].letter;
  };
  const Tile tile = board_->tiles[places.front()];
  const std::string_view letters = tile == kWildcard ? word.substr(0, 1) : board_->letters(tile);
  if (!board_->first_alone(tile)) return by_spelling(letters);
  ++steps;
  return std::max(by_spelling(letters), by_spelling(letters.substr(0, 1)));
}

}  // namespace gridwalk::boggle
