// Looks for one Boggle word at a time, by backtracking. One WordHunt a thread; it borrows the
// board.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/boggle/game/board.h"

namespace gridwalk::plain {

class WordHunt {
 public:
  // `budget` is in steps, for all the words together.
  WordHunt(const boggle::Board& board, Neighbours neighbours, std::uint64_t budget);

  bool finds(std::string_view word);

  // Over the word's paths, the most that its letters are worth under the board's bonuses.
  // `values` is by letter. At most kMaxScore + 1.
  std::uint64_t best_value(std::string_view word, std::span<const std::uint64_t> values);

  // Calls `visit` with the places of each path of the word, perhaps more than once.
  using Visit = std::function<void(std::span<const std::size_t> path)>;
  void for_each_path(std::string_view word, const Visit& visit);

  // If so, the answers mean nothing.
  bool is_out_of_steps() const { return steps_ > budget_; }

 private:
  struct Progress {
    std::size_t spelled = 0;
    std::uint64_t value = 0;
    std::uint64_t multiplier = 1;
  };

  void hunt(std::string_view word, std::span<const std::uint64_t> values);
  void try_every_start(std::uint64_t until);
  void enter(Cell cell, Progress before);
  Progress advanced(Progress progress, std::size_t place, std::size_t length) const;
  bool is_answered() const { return best_ && values_.empty() && visit_ == nullptr; }
  bool is_over() const { return steps_ > until_ || is_answered(); }
  bool fits(std::size_t place, std::size_t spelled, std::size_t length) const;
  std::size_t letters_on(std::size_t place) const;
  bool has_letters_for(std::string_view word) const;
  void rule_out_dead_ends();

  const boggle::Board& board_;
  Neighbours neighbours_;
  std::uint64_t budget_;
  std::uint64_t steps_ = 0;
  std::vector<std::int64_t> stock_;  // by letter
  std::int64_t wildcards_ = 0;
  std::vector<bool> on_path_;
  std::vector<std::size_t> path_;

  // Of the word in hand.
  std::string_view word_;
  std::span<const std::uint64_t> values_;  // empty if any path will do
  const Visit* visit_ = nullptr;
  std::uint64_t until_ = 0;
  std::vector<std::vector<bool>> dead_end_;  // by letters spelled and then by cell; or empty
  std::optional<std::uint64_t> best_;
};

}  // namespace gridwalk::plain
