// The regions that a flood did not reach, told apart by joining runs of their cells. It owns its
// memory, which only grows; one thread at a time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/regions/tiled_board.h"

namespace gridwalk::regions {

// So that a size, and the number of a run, fit 32 bits.
constexpr std::uint64_t kMostCountedCells = UINT32_MAX;

class EnclosedRegions {
 public:
  // Of a board that is flooded. The rest is about that board.
  void find(const TiledBoard& board, int connectivity);

  // In the order of their first cells.
  std::span<const std::uint32_t> sizes() const { return sizes_; }

  // Marks each larger region as reached, and leaves it out of sizes(). Nothing else may follow.
  void release_above(std::uint64_t max_size, TiledBoard& board);

  // Gives each region of up to `max_size` cells the label of the walls that it touches, if they
  // have only one. `labels` are the board's cells in order, of 1, 2, 4 or 8 bytes each.
  void fill_labels(std::uint64_t max_size, char* labels, int label_bytes) const;

 private:
  using Word = std::uint64_t;

  // From a cell to those in another row that it may touch.
  struct RowStep {
    std::ptrdiff_t words;
    std::ptrdiff_t rows;
    bool has_corners;  // so also the cells on either side of that one
  };

  void gather(const TiledBoard& board);
  void choose_steps(const TiledBoard& board, int connectivity);
  std::uint32_t run_at(std::size_t word, int bit) const;
  void join(std::uint32_t one, std::uint32_t other);
  void join_to_row(std::size_t word, const RowStep& step);
  void number_regions();
  void for_each_run(std::size_t word, const auto& visit) const;
  template <typename Label>
  void fill_with(std::uint64_t max_size, char* labels) const;

  // A bit for each enclosed cell, row by row, with a spare word at each end. No such cell is on the
  // border, so every step from one stays inside. A run ends with its word.
  std::vector<Word> bits_;
  std::size_t row_words_ = 0;
  std::size_t cols_ = 0;
  std::vector<RowStep> steps_back_;

  std::vector<std::uint32_t> first_runs_;  // of each word
  std::vector<std::uint32_t> links_;       // of each run: an earlier one or itself; then its region
  std::vector<std::uint32_t> sizes_;
};

}  // namespace gridwalk::regions
