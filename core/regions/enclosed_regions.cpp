#include "core/regions/enclosed_regions.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <limits>
#include <numeric>
#include <utility>

#include "core/stop_token.h"

namespace gridwalk::regions {
namespace {

constexpr int kWordBits = 64;

std::uint64_t starts_of_runs(std::uint64_t bits) { return bits & ~(bits << 1); }

// Without the instruction, std::popcount is a call.
std::uint32_t count_of_bits(std::uint64_t bits) {
  bits -= bits >> 1 & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
  return ((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56;
}

void for_each_bit(std::uint64_t bits, const auto& visit) {
  for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

// Each cell's neighbour to the left, or to the right, in that cell's place.
std::uint64_t from_left(const std::uint64_t* word) { return word[0] << 1 | word[-1] >> 63; }
std::uint64_t from_right(const std::uint64_t* word) { return word[0] >> 1 | word[1] << 63; }

// Calls `visit(tile, slot, word, shift)` for each row of each tile that has an enclosed cell. That
// row is in this word of the bits, so far up.
void for_each_tile_row(const TiledBoard& board, std::size_t row_words, const auto& visit) {
  std::size_t tile = 0;
  for (std::size_t layer = 0; layer < static_cast<std::size_t>(board.layers); ++layer) {
    for (int top = 0; top < board.size.rows; top += kTileSide) {
      const int rows = std::min(kTileSide, board.size.rows - top);
      for (int col = 0; col < board.tiles.cols; ++col, ++tile) {
        check_for_stop_sometimes(tile * kTileSide, kTileSide);
        if (std::memcmp(&board.open[tile], &board.reached[tile], sizeof(Tile)) == 0) continue;
        const std::size_t first = 1 + (layer * board.size.rows + top) * row_words + col / 2;
        for (int row = 0; row < rows; ++row)
          visit(tile, board.slots[row], first + row * row_words, col % 2 * kTileSide);
      }
    }
  }
}

}  // namespace

void EnclosedRegions::gather(const TiledBoard& board) {
  cols_ = board.size.cols;
  row_words_ = (cols_ + kWordBits - 1) / kWordBits;
  bits_.assign(row_words_ * board.size.rows * board.layers + 2, 0);
  for_each_tile_row(
      board, row_words_, [&](std::size_t tile, int slot, std::size_t word, int shift) {
        bits_[word] |= Word{board.open[tile].slots[slot] & ~board.reached[tile].slots[slot]}
                       << shift;
      });
}

void EnclosedRegions::choose_steps(const TiledBoard& board, int connectivity) {
  steps_back_.clear();
  const auto add = [&](std::ptrdiff_t rows, int axes) {
    if (axes > connectivity) return;
    steps_back_.push_back(
        {rows * static_cast<std::ptrdiff_t>(row_words_), rows, axes < connectivity});
  };
  add(-1, 1);
  if (board.layers == 1) return;
  for (const int down : {0, -1, 1}) add(down - board.size.rows, down == 0 ? 1 : 2);
}

inline std::uint32_t EnclosedRegions::run_at(std::size_t word, int bit) const {
  return first_runs_[word] + count_of_bits(starts_of_runs(bits_[word]) << (63 - bit)) - 1;
}

// Rem's algorithm: the two climb in step, and each link that they leave is shortened. A region's
// root is its first run.
inline void EnclosedRegions::join(std::uint32_t one, std::uint32_t other) {
  std::uint32_t* const links = links_.data();
  while (links[one] != links[other]) {
    const std::uint32_t higher = links[one] > links[other] ? one : other;
    other ^= one ^ higher;
    one = std::exchange(links[higher], links[other]);
    if (one == higher) return;
  }
}

// Two runs are joined where their overlap starts, or where they meet only at a corner.
inline void EnclosedRegions::join_to_row(std::size_t word, const RowStep& step) {
  const std::size_t other = word + step.words;
  const Word own = bits_[word];
  for_each_bit(starts_of_runs(own & bits_[other]),
               [&](int bit) { join(run_at(word, bit), run_at(other, bit)); });
  if (!step.has_corners) return;
  const Word alone = own & ~bits_[other];
  for_each_bit(alone & ~(own << 1) & from_left(&bits_[other]), [&](int bit) {
    join(run_at(word, bit), run_at(other - (bit == 0 ? 1 : 0), (bit - 1) & 63));
  });
  for_each_bit(alone & ~(own >> 1) & from_right(&bits_[other]), [&](int bit) {
    join(run_at(word, bit), run_at(other + (bit == 63 ? 1 : 0), (bit + 1) & 63));
  });
}

// `visit(cells, link)`. Adding a run's lowest bit carries past its end.
void EnclosedRegions::for_each_run(std::size_t word, const auto& visit) const {
  std::uint32_t run = first_runs_[word];
  for (Word left = bits_[word]; left != 0; ++run) {
    const Word rest = left & (left + (left & -left));
    visit(left ^ rest, links_[run]);
    left = rest;
  }
}

void EnclosedRegions::number_regions() {
  std::uint32_t regions = 0;
  for (std::uint32_t run = 0; std::uint32_t & link : links_) {
    check_for_stop_sometimes(run);
    const std::uint32_t is_root = link == run++ ? 1 : 0;
    const std::uint32_t of_earlier = links_[link];
    link = of_earlier ^ ((of_earlier ^ regions) & -is_root);
    regions += is_root;
  }
  sizes_.assign(regions, 0);
  for (std::size_t word = 0; word < bits_.size(); ++word) {
    check_for_stop_sometimes(word);
    for_each_run(word, [this](Word cells, std::uint32_t region) {
      sizes_[region] += std::bit_width(cells) - std::countr_zero(cells);
    });
  }
}

void EnclosedRegions::find(const TiledBoard& board, int connectivity) {
  gather(board);
  choose_steps(board, connectivity);
  first_runs_.resize(bits_.size());
  std::uint32_t runs = 0;
  for (std::size_t word = 0; word < bits_.size(); ++word)
    first_runs_[word] = std::exchange(runs, runs + count_of_bits(starts_of_runs(bits_[word])));
  links_.resize(runs);
  std::iota(links_.begin(), links_.end(), 0);
  for (std::size_t word = 1; word < bits_.size(); ++word) {
    check_for_stop_sometimes(word);
    if (bits_[word] == 0) continue;
    for (const RowStep& step : steps_back_) join_to_row(word, step);
    if ((bits_[word] & bits_[word - 1] >> 63) != 0) join(first_runs_[word], first_runs_[word] - 1);
  }
  number_regions();
}

void EnclosedRegions::release_above(std::uint64_t max_size, TiledBoard& board) {
  const auto is_large = [max_size](std::uint32_t size) { return size > max_size; };
  if (std::ranges::none_of(sizes_, is_large)) return;
  for (std::size_t word = 0; word < bits_.size(); ++word) {
    check_for_stop_sometimes(word);
    Word released = 0;
    for_each_run(word, [&](Word cells, std::uint32_t region) {
      released |= cells & -Word{is_large(sizes_[region])};
    });
    bits_[word] = released;
  }
  for_each_tile_row(board, row_words_,
                    [&](std::size_t tile, int slot, std::size_t word, int shift) {
                      board.reached[tile].slots[slot] |= static_cast<TileRow>(bits_[word] >> shift);
                    });
  std::erase_if(sizes_, is_large);
}

// A neighbour that is not enclosed is a wall. A region's walls have one label if each bit is set in
// all of them, or in none.
template <typename Label>
void EnclosedRegions::fill_with(std::uint64_t max_size, char* labels) const {
  struct Walls {
    Label in_any = 0;
    Label in_all = std::numeric_limits<Label>::max();
  };
  std::vector<Walls> walls(sizes_.size());
  const auto for_each_small_run = [&](const auto& visit) {
    for (std::size_t word = 1, row = 0; word + 1 < bits_.size(); ++row) {
      for (std::size_t col = 0; col < cols_; col += kWordBits, ++word) {
        check_for_stop_sometimes(word);
        for_each_run(word, [&](Word cells, std::uint32_t region) {
          if (sizes_[region] > max_size) return;
          visit(cells, &bits_[word], labels + (row * cols_ + col) * sizeof(Label), walls[region]);
        });
      }
    }
  };
  for_each_small_run([&](Word cells, const Word* word, const char* first, Walls& seen) {
    const auto note = [&](Word touching, std::ptrdiff_t offset) {
      for_each_bit(touching, [&](int bit) {
        Label label;
        std::memcpy(&label, first + (offset + bit) * std::ptrdiff_t{sizeof label}, sizeof label);
        seen = {static_cast<Label>(seen.in_any | label), static_cast<Label>(seen.in_all & label)};
      });
    };
    const auto note_sides = [&](const Word* row, std::ptrdiff_t offset) {
      note(cells & ~(cells << 1) & ~from_left(row), offset - 1);
      note(cells & ~(cells >> 1) & ~from_right(row), offset + 1);
    };
    note_sides(word, 0);
    for (const RowStep& step : steps_back_) {
      for (const std::ptrdiff_t way : {1, -1}) {
        const std::ptrdiff_t offset = way * step.rows * static_cast<std::ptrdiff_t>(cols_);
        note(cells & ~word[way * step.words], offset);
        if (step.has_corners) note_sides(word + way * step.words, offset);
      }
    }
  });
  for_each_small_run([](Word cells, const Word* /*word*/, char* first, const Walls& seen) {
    if (seen.in_any != seen.in_all) return;
    for (int bit = std::countr_zero(cells); bit < static_cast<int>(std::bit_width(cells)); ++bit)
      std::memcpy(first + bit * sizeof(Label), &seen.in_all, sizeof(Label));
  });
}

void EnclosedRegions::fill_labels(std::uint64_t max_size, char* labels, int label_bytes) const {
  if (label_bytes == 1) return fill_with<std::uint8_t>(max_size, labels);
  if (label_bytes == 2) return fill_with<std::uint16_t>(max_size, labels);
  if (label_bytes == 4) return fill_with<std::uint32_t>(max_size, labels);
  fill_with<std::uint64_t>(max_size, labels);
}

}  // namespace gridwalk::regions
