#include "core/search/large_board.h"

#include <algorithm>

#include "core/search/directions.h"

namespace gridwalk::search {
namespace {

constexpr std::uint64_t kFreeStepsPerStart = 32;

// Steps are saved for an unlucky start, but never enough of them to stall on a hard one.
constexpr std::uint64_t kMostFreeSteps = 1 << 16;

// A move here checks bounds and looks at every neighbour, unlike a move on a bitboard.
constexpr std::uint64_t kStepsPerMove = 5;

}  // namespace

void LargeBoard::prepare(GridView board) {
  board_ = board;
  counts_.fill(0);
  for (int row = 0; row < board.size.rows; ++row) {
    for (int col = 0; col < board.size.cols; ++col) ++count_of(board.at({row, col}));
  }
  if (used_.size() < board.length()) used_.resize(board.length());
}

Verdict LargeBoard::find(std::string_view word, Budget& budget, std::vector<Cell>& path) {
  if (!has_letters_for(word)) return Verdict::kAbsent;
  if (count_of(word.front()) <= count_of(word.back())) {
    return walk_from_each_start(word, budget, path);
  }
  reversed_.assign(word.rbegin(), word.rend());
  const Verdict verdict = walk_from_each_start(reversed_, budget, path);
  std::reverse(path.begin(), path.end());
  return verdict;
}

bool LargeBoard::has_letters_for(std::string_view word) {
  std::size_t taken = 0;
  while (taken < word.size() && count_of(word[taken]) > 0) --count_of(word[taken++]);
  for (const char letter : word.substr(0, taken)) ++count_of(letter);
  return taken == word.size();
}

Verdict LargeBoard::walk_from_each_start(std::string_view word, Budget& budget,
                                         std::vector<Cell>& path) {
  free_steps_ = 0;
  for (int row = 0; row < board_.size.rows; ++row) {
    const std::string_view cells(board_.text + index_of({row, 0}), board_.size.cols);
    for (auto col = cells.find(word[0]); col != cells.npos; col = cells.find(word[0], col + 1)) {
      free_steps_ = std::min(free_steps_ + kFreeStepsPerStart, kMostFreeSteps);
      const Verdict verdict = walk({row, static_cast<int>(col)}, word, budget, path);
      if (verdict == Verdict::kAbsent) continue;
      for (const Cell cell : path) used_[index_of(cell)] = false;
      if (verdict == Verdict::kUndecided) path.clear();
      return verdict;
    }
  }
  return Verdict::kAbsent;
}

// Leaves the cells of `path` marked as used; there are none after kAbsent.
Verdict LargeBoard::walk(Cell start, std::string_view word, Budget& budget,
                         std::vector<Cell>& path) {
  path.assign(1, start);
  moves_.clear();
  used_[index_of(start)] = true;
  int direction = 0;
  while (path.size() < word.size()) {
    direction = next_move(path.back(), direction, word[path.size()]);
    if (direction == directions_) {
      used_[index_of(path.back())] = false;
      path.pop_back();
      if (path.empty()) return Verdict::kAbsent;
      direction = moves_.back() + 1;
      moves_.pop_back();
      continue;
    }
    if (free_steps_ > 0) {
      --free_steps_;
    } else if (budget.spent()) {
      return Verdict::kUndecided;
    } else {
      budget.charge(kStepsPerMove);
    }
    path.push_back(moved(path.back(), direction));
    moves_.push_back(direction);
    used_[index_of(path.back())] = true;
    direction = 0;
  }
  return Verdict::kFound;
}

// The first direction from `first_direction` on that leads to an unused cell with the letter, or
// `directions_` if there is none.
int LargeBoard::next_move(Cell from, int first_direction, char letter) const {
  for (int direction = first_direction; direction < directions_; ++direction) {
    const Cell to = moved(from, direction);
    if (is_inside(board_.size, to) && board_.at(to) == letter && !used_[index_of(to)]) {
      return direction;
    }
  }
  return directions_;
}

}  // namespace gridwalk::search
