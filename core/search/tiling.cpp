#include "core/search/tiling.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace gridwalk::search {
namespace {

constexpr int kTileSide = 256;

// Together these keep the dear tests under about 300 MB.
constexpr std::uint64_t kMostWindowNodes = 1 << 20;
constexpr std::uint64_t kMostCandidateBits = 1 << 28;

bool fits_one_window(std::uint64_t rows, std::uint64_t cols, std::size_t word_length) {
  const std::uint64_t nodes = (rows + 2) * (cols + 2);
  return nodes <= kMostWindowNodes && nodes * word_length <= kMostCandidateBits;
}

struct Anchor {
  char letter;
  int reach;  // the most moves from it to an end of the word
};

Anchor rarest_letter(GridView board, std::string_view word) {
  std::array<std::uint32_t, 256> counts{};
  for (int row = 0; row < board.size.rows; ++row) {
    for (int col = 0; col < board.size.cols; ++col) {
      ++counts[static_cast<std::uint8_t>(board.at({row, col}))];
    }
  }
  const auto rarity = [&](Anchor anchor) {
    return std::pair(counts[static_cast<std::uint8_t>(anchor.letter)], anchor.reach);
  };
  const int last = static_cast<int>(word.size()) - 1;
  Anchor best{word[0], last};
  for (int position = 1; position <= last; ++position) {
    const Anchor anchor{word[position], std::max(position, last - position)};
    if (rarity(anchor) < rarity(best)) best = anchor;
  }
  return best;
}

}  // namespace

bool Tiling::can_cover(Size board, std::size_t word_length) {
  const std::uint64_t side = kTileSide + 2 * word_length;
  return fits_one_window(std::min<std::uint64_t>(board.rows, side),
                         std::min<std::uint64_t>(board.cols, side), word_length);
}

std::span<const Rectangle> Tiling::cover(GridView board, std::string_view word) {
  const auto [rows, cols] = board.size;
  const Anchor anchor = rarest_letter(board, word);
  const int side = fits_one_window(rows, cols, word.size()) ? std::max(rows, cols) : kTileSide;
  parts_.clear();
  for (int row = 0; row < rows; row += side) {
    for (int col = 0; col < cols; col += side) {
      const Size tile{std::min(side, rows - row), std::min(side, cols - col)};
      add_surroundings(board, {{row, col}, tile}, anchor.letter, anchor.reach);
    }
  }
  return parts_;
}

// Adds the rectangle of cells within `reach` of the tile's cells with the letter, if it has any.
void Tiling::add_surroundings(GridView board, Rectangle tile, char letter, int reach) {
  Cell first{board.size.rows, board.size.cols};
  Cell last{-1, -1};
  for (int row = tile.corner.row; row < tile.corner.row + tile.size.rows; ++row) {
    const std::string_view cells(board.text + row * board.stride() + tile.corner.col,
                                 tile.size.cols);
    if (cells.find(letter) == cells.npos) continue;
    first.row = std::min(first.row, row);
    first.col = std::min<int>(first.col, tile.corner.col + cells.find(letter));
    last = {row, std::max<int>(last.col, tile.corner.col + cells.rfind(letter))};
  }
  if (last.row < 0) return;
  const Cell corner{std::max(first.row - reach, 0), std::max(first.col - reach, 0)};
  parts_.push_back({corner,
                    {std::min(last.row + reach + 1, board.size.rows) - corner.row,
                     std::min(last.col + reach + 1, board.size.cols) - corner.col}});
}

}  // namespace gridwalk::search
