#include "core/regions/capturer.h"

#include <numeric>

namespace gridwalk::regions {
namespace {

KernelSteps steps_of([[maybe_unused]] Kernel kernel) {
#if defined(__x86_64__)
  if (kernel == Kernel::kAvx512) return avx512_steps();
  if (kernel == Kernel::kAvx2) return avx2_steps();
#endif
  return portable_steps();
}

// The kernels only notice that there is a stranger, which keeps a branch out of their loops.
std::optional<Cell> first_stranger(GridView board, const SymbolTests& tests) {
  for (int row = 0; row < board.size.rows; ++row) {
    for (int col = 0; col < board.size.cols; ++col) {
      const char cell = board.at({row, col});
      if (!tests.wall.matches(cell) && !tests.open.matches(cell)) return Cell{row, col};
    }
  }
  return std::nullopt;
}

}  // namespace

Capturer::Capturer(Symbols symbols, Kernel kernel)
    : symbols_(symbols), tests_(symbols), steps_(steps_of(kernel)) {
  tiled_.slots = steps_.slots;
}

inline std::uint64_t Capturer::flood(int connectivity) {
  return connectivity == 1 && tiled_.layers == 1 ? steps_.flood(tiled_)
                                                 : steps_.flood_wide(tiled_, connectivity);
}

void Capturer::release_large_regions(const Rules& rules) {
  regions_.find(tiled_, rules.connectivity);
  regions_.release_above(rules.most_cells(), tiled_);
  uncounted_.reset();
}

Capture Capturer::capture(GridView board, const Rules& rules) {
  uncounted_ = rules.connectivity;
  tiled_.reshape(board.size);
  if (board.size.cells() == 0 || !steps_.read(board, tests_, tiled_)) {
    tiled_.reshape({});
    return {0, first_stranger(board, tests_)};
  }
  const std::uint64_t enclosed = flood(rules.connectivity);
  if (enclosed <= rules.most_cells()) return {enclosed, std::nullopt};
  release_large_regions(rules);
  return {std::accumulate(regions_.sizes().begin(), regions_.sizes().end(), std::uint64_t{0}),
          std::nullopt};
}

std::span<const std::uint32_t> Capturer::sizes() {
  if (uncounted_) regions_.find(tiled_, *uncounted_);
  uncounted_.reset();
  return regions_.sizes();
}

void Capturer::read_mask(const MaskView& mask) {
  tiled_.reshape(mask.size, mask.layers);
  const auto [rows, cols] = tiled_.tiles;
  std::size_t tile = 0;
  for (int layer = 0; layer < mask.layers; ++layer) {
    for (int row = 0; row < rows; ++row, tile += cols) {
      check_for_stop_sometimes(tile * kTileSide, cols * kTileSide);
      steps_.read_tiles(mask.layer(layer), {row, 0}, cols, &tiled_.open[tile]);
    }
  }
}

void Capturer::fill_holes(const MaskView& mask, const Rules& rules, char* out) {
  if (mask.cell_count() == 0) return;
  if (mask.layers == 1 && rules == Rules()) {
    LateReader reader{
        [&](Cell first, int across, Tile* open) { steps_.read_tiles(mask, first, across, open); }};
    tiled_.reshape(mask.size);
    steps_.flood_reading(tiled_, reader);
    return steps_.write_filled(tiled_, 0, &reader.is_read, out);
  }
  read_mask(mask);
  if (flood(rules.connectivity) > rules.most_cells()) release_large_regions(rules);
  for (int layer = 0; layer < mask.layers; ++layer)
    steps_.write_filled(tiled_, layer, nullptr, out + layer * mask.size.cells());
}

void Capturer::fill_label_holes(const MaskView& mask, const Rules& rules, char* labels) {
  if (mask.cell_count() == 0) return;
  read_mask(mask);
  if (flood(rules.connectivity) == 0) return;
  regions_.find(tiled_, rules.connectivity);
  regions_.fill_labels(rules.most_cells(), labels, mask.cell_bytes);
}

}  // namespace gridwalk::regions
