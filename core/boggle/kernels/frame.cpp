#include "core/boggle/kernels/frame.h"

#include <algorithm>

#include "core/packed_path.h"

namespace gridwalk::boggle {
namespace {

constexpr std::uint8_t kClosedCode = 1 << kClosedBit;
constexpr Around kClosedDiagonals = Around{kClosedCode} * 0x01'00'01'00'00'01'00'01;

// The byte that stands for a tile in an Around.
std::uint8_t code_of(const Board& board, Tile tile, std::string_view shortcut) {
  if (tile < kCommonLetters) [[likely]]
    return static_cast<std::uint8_t>(tile);
  if (tile == kHole) return kClosedCode;
  if (tile == kWildcard) return 1 << kWildBit;
  if (board.letters(tile) == shortcut && !board.first_alone(tile)) return kShortcut;
  return 1 << kLongBit | first_symbol(board.letters(tile).front());
}

// Slides along a row: what was in the middle column goes left, and the right one to the middle.
void fill_row(const std::uint8_t* above, std::size_t cols, Around always_closed, Around* out) {
  const std::uint8_t* const level = above + cols + 2;
  const std::uint8_t* const below = level + cols + 2;
  Around outer = Around{kClosedCode} << 8 | Around{above[1]} << 16 | Around{kClosedCode} << 48 |
                 Around{below[1]} << 56;
  const Around kept = ~((always_closed >> kClosedBit) * 0xff);
  for (std::size_t col = 0; col < cols; ++col) {
    outer = (outer >> 8 & 0x00'ff'ff'00'00'00'ff'ff) | Around{above[col + 2]} << 16 |
            Around{below[col + 2]} << 56;
    out[col] =
        (outer & kept) | Around{level[col]} << 24 | Around{level[col + 2]} << 32 | always_closed;
  }
}

}  // namespace

Frame::Frame(Neighbours neighbours)
    : always_closed_(neighbours == Neighbours::kFour ? kClosedDiagonals : 0) {}

void Frame::lay(const Board& board, CellRange starts, std::string_view shortcut) {
  constexpr std::size_t kReach = PackedPath::kMostMoves;
  const std::size_t cols = board.size.cols;
  const std::size_t first_row = std::max(starts.first / cols, kReach) - kReach;
  const std::size_t rows =
      std::min<std::size_t>(starts.end / cols + 1 + kReach, board.size.rows) - first_row;
  first_place_ = first_row * cols;
  for (std::size_t move = 0; move < kMoves.size(); ++move) {
    offsets_[move] = kMoves[move].row * board.size.cols + kMoves[move].col;
  }
  encode_rows(board, first_row, rows, shortcut);
  arounds_.resize(rows * cols);
  for (std::size_t row = 0; row < rows; ++row) {
    fill_row(&codes_[row * (cols + 2)], cols, always_closed_, &arounds_[row * cols]);
  }
}

void Frame::encode_rows(const Board& board, std::size_t first_row, std::size_t rows,
                        std::string_view shortcut) {
  const std::size_t cols = board.size.cols;
  codes_.assign((rows + 2) * (cols + 2), kClosedCode);
  const Tile* next = &board.tiles[first_row * cols];
  unsigned all_codes = 0;
  for (std::size_t row = 0; row < rows; ++row) {
    std::uint8_t* const out = &codes_[(row + 1) * (cols + 2) + 1];
    for (std::size_t col = 0; col < cols; ++col, ++next) {
      out[col] = code_of(board, *next, shortcut);
      all_codes |= out[col];
    }
  }
  has_detours_ = (all_codes & (1 << kLongBit | 1 << kWildBit)) != 0;
}

}  // namespace gridwalk::boggle
