// Surrounded Regions: turns every region of open cells that does not reach the border into walls.
// A Capturer owns its scratch, about a quarter of a byte a cell, and belongs to one thread. It
// allocates only for a board of more tiles than any before.
#pragma once

#include <cstdint>
#include <optional>

#include "core/grid.h"
#include "core/kernel.h"
#include "core/regions/kernels.h"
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

  Capture capture(GridView board);

  // Writes the last board as it is after the capture: board.length() bytes, rows joined by '/', in
  // the exact symbols. It may scribble on kPadding bytes more. The board's text is not read, so
  // `out` may be that text. After an empty board or a stranger nothing is written.
  void write_result(char* out) const { steps_.write(tiled_, symbols_, out); }

  // Captures on a mask, whatever the symbols. Writes a byte a cell, with none between rows: 0 if it
  // stays open, and otherwise 1.
  void fill_holes(const MaskView& mask, char* out);

 private:
  Symbols symbols_;
  SymbolTests tests_;
  KernelSteps steps_;
  TiledBoard tiled_;
};

}  // namespace gridwalk::regions
