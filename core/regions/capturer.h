// Surrounded Regions: turns every region of open cells that does not reach the border into walls.
// A Capturer owns its scratch, and belongs to one thread. That is about a quarter of a byte a cell,
// unless it must tell regions apart. It allocates only for a board that needs more than any before.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "core/grid.h"
#include "core/kernel.h"
#include "core/regions/enclosed_regions.h"
#include "core/regions/kernels.h"
#include "core/regions/rules.h"
#include "core/regions/symbols.h"
#include "core/regions/tiled_board.h"

namespace gridwalk::regions {

struct Capture {
  std::uint64_t captured = 0;    // cells
  std::optional<Cell> stranger;  // the first cell that is neither symbol; then there is no result
};

class Capturer {
 public:
  // The CPU must run `kernel`.
  Capturer(Symbols symbols, Kernel kernel);

  Capture capture(GridView board, const Rules& rules = {});

  // Of the regions that the last board had captured, in the order of their first cells.
  std::span<const std::uint32_t> sizes();

  // Writes the last board as it is after the capture: board.length() bytes, rows joined by '/', in
  // the exact symbols. It may scribble on kPadding bytes more. The board's text is not read, so
  // `out` may be that text. After an empty board or a stranger nothing is written.
  void write_result(char* out) const { steps_.write(tiled_, symbols_, out); }

  // Captures on a mask, whatever the symbols. Writes a byte a cell, with none between rows: 0 if it
  // stays open, and otherwise 1. That comes after all reading, so `out` may be the mask's own
  // cells.
  void fill_holes(const MaskView& mask, const Rules& rules, char* out);

  // Gives each region that would be captured the label of the walls that it touches, if they have
  // only one. `labels` are the cells of `mask`, which are in order and have no gaps.
  void fill_label_holes(const MaskView& mask, const Rules& rules, char* labels);

 private:
  std::uint64_t flood(int connectivity);
  void read_mask(const MaskView& mask);
  void release_large_regions(const Rules& rules);

  Symbols symbols_;
  SymbolTests tests_;
  KernelSteps steps_;
  TiledBoard tiled_;
  EnclosedRegions regions_;
  std::optional<int> uncounted_;  // the last board's connectivity, until its regions are found
};

}  // namespace gridwalk::regions
