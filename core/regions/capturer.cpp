#include "core/regions/capturer.h"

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
    : symbols_(symbols), tests_(symbols), steps_(steps_of(kernel)) {}

Capture Capturer::capture(GridView board) {
  if (board.size.cells() > 0) {
    tiled_.reshape(board.size);
    if (steps_.read(board, tests_, tiled_)) return {steps_.flood(tiled_), std::nullopt};
  }
  tiled_.reshape({});
  return {0, first_stranger(board, tests_)};
}

void Capturer::fill_holes(const MaskView& mask, char* out) {
  if (mask.size.cells() == 0) return;
  tiled_.reshape(mask.size);
  steps_.fill_holes(mask, tiled_, out);
}

}  // namespace gridwalk::regions
