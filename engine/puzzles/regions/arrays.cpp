#include "engine/puzzles/regions/arrays.h"

#include <fmt/format.h>

#include <memory>

#include "core/regions/capturer.h"
#include "engine/base/errors.h"

namespace gridwalk::regions {
namespace {

void check_limits(const ArrayFill& fill, const MaskView& board) {
  const std::string_view name = fill.has_labels ? "labels" : "mask";
  if ((fill.has_labels || fill.rules.max_size) && board.cell_count() > kMostCountedCells) {
    throw UsageError(name, fmt::format("it is past the limit of {} cells for telling holes apart",
                                       kMostCountedCells));
  }
  if (TiledBoard::tiles_for(board.size).cells() * board.layers > INT32_MAX)
    throw UsageError(name, "it is past the limit of 2^31 tiles of 32 by 32 cells");
}

// Setting up the scratch can be a third of the work, so a thread keeps it, unless it is large. One
// that was stopped is not used again.
void fill_board(const ArrayFill& fill, const MaskView& board, char* out, Kernel kernel) {
  constexpr std::size_t kMostCellsKept = std::size_t{64} << 20;
  thread_local std::unique_ptr<Capturer> idle;
  thread_local Kernel kernel_of_idle = kernel;
  std::unique_ptr<Capturer> capturer = std::move(idle);
  if (!capturer || kernel != kernel_of_idle)
    capturer = std::make_unique<Capturer>(Symbols{}, kernel);
  fill.has_labels ? capturer->fill_label_holes(board, fill.rules, out)
                  : capturer->fill_holes(board, fill.rules, out);
  const bool has_runs = fill.has_labels || fill.rules.max_size;
  if (board.cell_count() > kMostCellsKept / (has_runs ? 8 : 1)) return;
  idle = std::move(capturer);
  kernel_of_idle = kernel;
}

ByAxis shape_of(const MaskView& mask) { return {mask.layers, mask.size.rows, mask.size.cols}; }
int out_bytes_of(const ArrayFill& fill) { return fill.has_labels ? fill.mask.cell_bytes : 1; }

bool writes_in_order(const ArrayFill& fill) {
  const ByAxis shape = shape_of(fill.mask);
  const ByAxis in_order = strides_in_order(shape, out_bytes_of(fill));
  for (int axis = 0; axis < 3; ++axis) {
    if (shape[axis] > 1 && fill.out_strides[axis] != in_order[axis]) return false;
  }
  return true;
}

// The solver writes cells in order. So for any other result, the layers are copied, filled where
// they then are, and copied on.
void fill_layers(const ArrayFill& fill, int first, int count, Kernel kernel) {
  constexpr std::ptrdiff_t kCacheLine = 64;  // between layers, or they would share their cache sets
  MaskView part = fill.mask.layer(first);
  part.layers = count;
  part.layer_stride = fill.mask.layer_stride;
  const ByAxis shape = shape_of(part);
  const ByAxis given{part.layer_stride, part.row_stride, part.col_stride};
  char* const out = fill.out + first * fill.out_strides[0];
  char* filled = out;
  ByAxis strides = strides_in_order(shape, out_bytes_of(fill));
  std::unique_ptr<char[]> scratch;
  if (!writes_in_order(fill) || fill.has_labels) {
    ByAxis copied = strides_in_order(shape, part.cell_bytes);
    if (!writes_in_order(fill)) {
      if (fill.is_by_layer) strides[0] = copied[0] += kCacheLine;
      scratch = std::make_unique_for_overwrite<char[]>(copied[0] * count);
      filled = scratch.get();
    }
    StridedCopy{shape, part.cell_bytes, part.cells, given, filled, copied}.run(given);
    part = {filled,          part.size,       copied[1], copied[2],
            part.cell_bytes, part.value_bits, count,     copied[0]};
  }
  if (!fill.is_by_layer) fill_board(fill, part, filled, kernel);
  for (int layer = 0; fill.is_by_layer && layer < count; ++layer) {
    check_for_stop();
    fill_board(fill, part.layer(layer), filled + layer * strides[0], kernel);
  }
  if (scratch)
    StridedCopy{shape, out_bytes_of(fill), filled, strides, out, fill.out_strides}.run(
        fill.out_strides);
}

}  // namespace

void fill_array(const ArrayFill& fill, Machine machine) {
  constexpr std::size_t kCellsWorthAThread = 1 << 19;
  constexpr int kMostLayersAtOnce = 64;
  const MaskView& mask = fill.mask;
  check_limits(fill, fill.is_by_layer ? mask.layer(0) : mask);
  if (mask.cell_count() == 0) return;
  if (!fill.is_by_layer) return fill_layers(fill, 0, mask.layers, machine.kernel);

  const auto useful =
      static_cast<int>(std::min<std::size_t>(mask.layers, mask.cell_count() / kCellsWorthAThread));
  const int threads = useful > 1 ? std::min(useful, machine.thread_count()) : 1;
  // Layers that lie side by side are best copied together, but all threads' copies take only a
  // quarter of a byte a cell.
  const int at_once =
      writes_in_order(fill)
          ? 1
          : std::clamp(mask.layers / (4 * threads * mask.cell_bytes), 1, kMostLayersAtOnce);
  const int groups = (mask.layers - 1) / at_once + 1;
  const auto fill_group = [&](std::size_t group) {
    const int first = static_cast<int>(group) * at_once;
    fill_layers(fill, first, std::min(at_once, mask.layers - first), machine.kernel);
  };
  if (threads > 1)
    return run_on_threads(threads, [&](int /*started*/) { share_out(groups, fill_group); });
  for (int group = 0; group < groups; ++group) fill_group(group);
}

}  // namespace gridwalk::regions
