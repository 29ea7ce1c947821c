#include "core/plain/word_hunt.h"

#include <algorithm>

#include "core/limits.h"
#include "core/plain/steps.h"
#include "core/stop_token.h"

namespace gridwalk::plain {
namespace {

std::uint64_t capped_product(std::uint64_t a, std::uint64_t b) {
  return std::min<__uint128_t>(static_cast<__uint128_t>(a) * b, kMaxScore + 1);
}

}  // namespace

WordHunt::WordHunt(const boggle::Board& board, Neighbours neighbours, std::uint64_t budget)
    : board_(board),
      neighbours_(neighbours),
      budget_(budget),
      stock_(boggle::kNoLetter),
      wildcards_(std::ranges::count(board.tiles, boggle::kWildcard)),
      on_path_(board.tiles.size()) {
  for (const boggle::Tile tile : board.tiles) {
    if (tile == boggle::kHole || tile == boggle::kWildcard) continue;
    for (const boggle::Letter letter : board.letters(tile)) ++stock_[letter];
  }
}

bool WordHunt::finds(std::string_view word) {
  if (!has_letters_for(word)) return false;
  hunt(word, {});
  return best_.has_value();
}

std::uint64_t WordHunt::best_value(std::string_view word, std::span<const std::uint64_t> values) {
  hunt(word, values);
  return best_.value_or(0);
}

void WordHunt::for_each_path(std::string_view word, const Visit& visit) {
  visit_ = &visit;
  hunt(word, {});
  visit_ = nullptr;
}

// Most words are settled in less than it would take to look for dead ends.
void WordHunt::hunt(std::string_view word, std::span<const std::uint64_t> values) {
  word_ = word;
  values_ = values;
  best_.reset();
  dead_end_.clear();
  const std::uint64_t states = word.size() * board_.tiles.size();
  try_every_start(std::min(budget_, steps_ + states));
  if (steps_ <= until_ || is_answered()) return;
  steps_ += states;
  if (is_out_of_steps()) return;
  rule_out_dead_ends();
  try_every_start(budget_);
}

void WordHunt::try_every_start(std::uint64_t until) {
  until_ = until;
  for (int row = 0; row < board_.size.rows && !is_over(); ++row) {
    for (int col = 0; col < board_.size.cols; ++col) enter({row, col}, {});
  }
}

// The recursion is no deeper than a listed word is long.
void WordHunt::enter(Cell cell, Progress before) {
  if (is_over() || !is_inside(cell, board_.size)) return;
  check_for_stop_sometimes(steps_++);
  const std::size_t place = place_of(cell, board_.size);
  if (on_path_[place] || (!dead_end_.empty() && dead_end_[before.spelled][place])) return;
  for (std::size_t length = 1; length <= letters_on(place); ++length) {
    if (!fits(place, before.spelled, length)) continue;
    const Progress after = advanced(before, place, length);
    path_.push_back(place);
    if (after.spelled == word_.size()) {
      best_ = std::max(best_.value_or(0), capped_product(after.value, after.multiplier));
      if (visit_ != nullptr) (*visit_)(path_);
    } else {
      on_path_[place] = true;
      for (const Cell step : steps(neighbours_)) enter(moved(cell, step), after);
      on_path_[place] = false;
    }
    path_.pop_back();
  }
}

WordHunt::Progress WordHunt::advanced(Progress progress, std::size_t place,
                                      std::size_t length) const {
  if (!values_.empty()) {
    const boggle::Bonus bonus = board_.bonuses[place];
    for (const boggle::Letter letter : word_.substr(progress.spelled, length)) {
      progress.value += values_[letter] * bonus.letter;
    }
    progress.multiplier = capped_product(progress.multiplier, bonus.word);
  }
  progress.spelled += length;
  return progress;
}

// Whether the tile can stand for the next `length` letters.
bool WordHunt::fits(std::size_t place, std::size_t spelled, std::size_t length) const {
  const boggle::Tile tile = board_.tiles[place];
  if (tile == boggle::kWildcard) return true;
  const std::string_view letters = board_.letters(tile);
  if (letters.front() != word_[spelled]) return false;
  if (length == letters.size()) return word_.substr(spelled).starts_with(letters);
  return length == 1 && board_.first_alone(tile);
}

std::size_t WordHunt::letters_on(std::size_t place) const {
  const boggle::Tile tile = board_.tiles[place];
  if (tile == boggle::kHole) return 0;
  return tile == boggle::kWildcard ? 1 : board_.letters(tile).size();
}

bool WordHunt::has_letters_for(std::string_view word) const {
  std::int64_t lacking = 0;
  for (std::size_t i = 0; i < word.size(); ++i) {
    const auto used_before = std::ranges::count(word.substr(0, i), word[i]);
    if (used_before >= stock_[static_cast<boggle::Letter>(word[i])]) ++lacking;
  }
  return lacking <= wildcards_;
}

// From a dead end, not even a walk that may cross itself spells the rest of the word.
void WordHunt::rule_out_dead_ends() {
  dead_end_.assign(word_.size(), std::vector<bool>(board_.tiles.size(), true));
  const auto can_go_on = [this](Cell from, std::size_t spelled) {
    return spelled == word_.size() || std::ranges::any_of(steps(neighbours_), [&](Cell step) {
             const Cell next = moved(from, step);
             return is_inside(next, board_.size) &&
                    !dead_end_[spelled][place_of(next, board_.size)];
           });
  };
  const auto cols = static_cast<std::size_t>(board_.size.cols);
  for (std::size_t spelled = word_.size(); spelled-- > 0;) {
    for (std::size_t place = 0; place < board_.tiles.size(); ++place) {
      const Cell cell{static_cast<int>(place / cols), static_cast<int>(place % cols)};
      for (std::size_t length = 1; length <= letters_on(place); ++length) {
        if (fits(place, spelled, length) && can_go_on(cell, spelled + length)) {
          dead_end_[spelled][place] = false;
        }
      }
    }
  }
}

}  // namespace gridwalk::plain
