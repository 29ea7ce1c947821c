#include "tests/reference/packing_reference.h"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <set>

namespace gridwalk::reference {
namespace {

std::vector<Cell> cells_in(const Rows& board) {
  std::vector<Cell> cells;
  for (int row = 0; row < std::ssize(board); ++row) {
    for (int col = 0; col < std::ssize(board[row]); ++col) {
      if (board[row][col] != '.') cells.push_back({row, col});
    }
  }
  return cells;
}

bool spans(const Trail& trail, const std::vector<Cell>& all) {
  const auto reaches_both = [&](int Cell::*axis) {
    return std::ranges::min(trail, {}, axis).*axis == std::ranges::min(all, {}, axis).*axis &&
           std::ranges::max(trail, {}, axis).*axis == std::ranges::max(all, {}, axis).*axis;
  };
  return reaches_both(&Cell::row) || reaches_both(&Cell::col);
}

std::string fault_of_tiling(const WordSet& set, const Rows& board,
                            const std::vector<Trail>& trails) {
  std::multiset<Cell> used;
  std::set<Cell> middles;  // of steps, doubled: two steps cross where they share one
  for (std::size_t n = 0; n < trails.size(); ++n) {
    const Trail& trail = trails[n];
    used.insert(trail.begin(), trail.end());
    for (std::size_t i = 1; i < trail.size(); ++i) {
      const Cell middle{trail[i].row + trail[i - 1].row, trail[i].col + trail[i - 1].col};
      if (!middles.insert(middle).second) return "paths cross";
    }
    for (const Trail& other : trails_of(board, set.words[n], set.diagonals)) {
      if (!std::is_permutation(other.begin(), other.end(), trail.begin()))
        return set.words[n] + " lies on other cells too";
    }
  }
  if (!std::ranges::equal(used, cells_in(board))) return "not each cell is used once";
  return set.span && !spans(trails[*set.span], cells_in(board)) ? "the span is short" : "";
}

bool has_right_trails(const WordSet& set, const Rows& board, std::vector<Trail>& trails) {
  if (trails.size() == set.words.size()) return fault_of_packing(set, board, trails).empty();
  for (const Trail& trail : trails_of(board, set.words[trails.size()], set.diagonals)) {
    trails.push_back(trail);
    const bool is_right = has_right_trails(set, board, trails);
    trails.pop_back();
    if (is_right || !set.tile) return is_right;
  }
  return false;
}

// Every order of the words' letters.
bool can_tile(const WordSet& set, std::string letters, Rows shape) {
  const std::vector<Cell> cells = cells_in(shape);
  std::ranges::sort(letters);
  do {
    for (std::size_t i = 0; i < cells.size(); ++i) shape[cells[i].row][cells[i].col] = letters[i];
    if (std::vector<Trail> trails; has_right_trails(set, shape, trails)) return true;
  } while (std::next_permutation(letters.begin(), letters.end()));
  return false;
}

}  // namespace

std::vector<Trail> trails_of(const Rows& board, const std::string& word, bool diagonals) {
  const std::vector<Cell> cells = cells_in(board);
  std::vector<Trail> trails;
  Trail trail;
  const std::function<void()> extend = [&] {
    if (trail.size() == word.size()) return trails.push_back(trail);
    for (const Cell cell : cells) {
      if (board[cell.row][cell.col] != word[trail.size()] || std::ranges::count(trail, cell) > 0)
        continue;
      const int down = trail.empty() ? 0 : std::abs(cell.row - trail.back().row);
      const int right = trail.empty() ? 0 : std::abs(cell.col - trail.back().col);
      if ((diagonals ? std::max(down, right) : down + right) > 1) continue;
      trail.push_back(cell);
      extend();
      trail.pop_back();
    }
  };
  extend();
  return trails;
}

std::string fault_of_packing(const WordSet& set, const Rows& board,
                             const std::vector<Trail>& trails) {
  if (trails.size() != set.words.size()) return "the paths are not parallel to the words";
  for (std::size_t n = 0; n < trails.size(); ++n) {
    if (std::ranges::count(trails_of(board, set.words[n], set.diagonals), trails[n]) == 0)
      return "the path of " + set.words[n] + " is wrong";
  }
  for (const std::string& word : set.blocked) {
    if (!trails_of(board, word, set.diagonals).empty()) return word + " is blocked";
  }
  return set.tile ? fault_of_tiling(set, board, trails) : "";
}

bool can_pack(const WordSet& set, Rows shape) {
  const std::vector<Cell> cells = cells_in(shape);
  std::string all;
  for (const std::string& word : set.words) all += word;
  if (set.tile) return all.size() == cells.size() && can_tile(set, all, shape);
  std::set<char> letters(all.begin(), all.end());
  if (!set.blocked.empty()) letters.insert('#');
  const std::function<bool(std::size_t)> fill_from = [&](std::size_t i) {
    std::vector<Trail> trails;
    if (i == cells.size()) return has_right_trails(set, shape, trails);
    return std::ranges::any_of(letters, [&](char letter) {
      shape[cells[i].row][cells[i].col] = letter;
      return fill_from(i + 1);
    });
  };
  return fill_from(0);
}

}  // namespace gridwalk::reference
