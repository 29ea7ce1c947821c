#include "core/search/window_list.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "core/search/directions.h"

namespace gridwalk::search {
namespace {

constexpr int kTileSide = 256;

// Together these keep the expensive tests to a few hundred megabytes.
constexpr std::uint64_t kMostWindowNodes = 1 << 20;
constexpr std::uint64_t kMostCandidateBits = 1 << 28;

}  // namespace

bool fits_one_window(Size part, std::size_t word_length) {
  const std::uint64_t nodes = Size{part.rows + 2, part.cols + 2}.cells();
  return nodes <= kMostWindowNodes && nodes * word_length <= kMostCandidateBits;
}

std::span<const Rectangle> WindowList::cover(GridView board, std::string_view word) {
  board_ = board;
  word_ = word;
  choose_anchor();
  const auto [rows, cols] = board.size;
  const int side = fits_one_window(board.size, word.size()) ? std::max(rows, cols) : kTileSide;
  parts_.clear();
  for (int row = 0; row < rows; row += side) {
    for (int col = 0; col < cols; col += side) {
      add_surroundings({{row, col}, {std::min(side, rows - row), std::min(side, cols - col)}});
    }
  }
  return parts_;
}

// The rarest letter, and of its positions the one nearest the middle.
void WindowList::choose_anchor() {
  std::array<std::uint32_t, 256> counts{};
  for (int row = 0; row < board_.size.rows; ++row) {
    for (int col = 0; col < board_.size.cols; ++col) {
      ++counts[static_cast<std::uint8_t>(board_.at({row, col}))];
    }
  }
  const auto rank = [&](int position) {
    return std::pair(counts[static_cast<std::uint8_t>(word_[position])], reach_from(position));
  };
  anchor_ = 0;
  for (int position = 1; position < std::ssize(word_); ++position) {
    if (rank(position) < rank(anchor_)) anchor_ = position;
  }
}

// The moves to the farther end of the word.
int WindowList::reach_from(int position) const {
  return std::max<int>(position, word_.size() - 1 - position);
}

// Whether the cell has the anchor's letter, and the letters before and after it as neighbours.
bool WindowList::may_be_anchor(Cell cell) const {
  const auto has_neighbour_for = [&](int position) {
    if (position < 0 || position == std::ssize(word_)) return true;
    for (int direction = 0; direction < directions_; ++direction) {
      const Cell next = moved(cell, direction);
      if (is_inside(board_.size, next) && board_.at(next) == word_[position]) return true;
    }
    return false;
  };
  return board_.at(cell) == word_[anchor_] && has_neighbour_for(anchor_ - 1) &&
         has_neighbour_for(anchor_ + 1);
}

// Adds the rectangle of cells within reach of the tile's possible anchors, if it has any.
void WindowList::add_surroundings(Rectangle tile) {
  Cell first{board_.size.rows, board_.size.cols};
  Cell last{-1, -1};
  for (int row = tile.corner.row; row < tile.corner.row + tile.size.rows; ++row) {
    int left = tile.corner.col;
    int right = left + tile.size.cols - 1;
    while (left <= right && !may_be_anchor({row, left})) ++left;
    if (left > right) continue;
    while (!may_be_anchor({row, right})) --right;
    first = {std::min(first.row, row), std::min(first.col, left)};
    last = {row, std::max(last.col, right)};
  }
  if (last.row < 0) return;
  const int reach = reach_from(anchor_);
  const Cell corner{std::max(first.row - reach, 0), std::max(first.col - reach, 0)};
  parts_.push_back({corner,
                    {std::min(last.row + reach + 1, board_.size.rows) - corner.row,
                     std::min(last.col + reach + 1, board_.size.cols) - corner.col}});
}

}  // namespace gridwalk::search
