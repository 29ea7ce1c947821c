// The entry points of each Surrounded Regions kernel. They hold no state of their own.
//
// All kernels run the templates of board_text.h, flood.h and mask.h, inlined into a function
// compiled for their instruction set. A kernel supplies only an `Isa`:
//
//   Stripe, kLanes            a vector of kLanes tile rows
//   any(stripe)               is a bit set?
//   to_next_lane(from, to)    moves every lane along by one; the lane left free is zero
//   to_previous_lane(from, to)
//   matches(text, test)       a bit for each of 32 characters
//   spell(row, symbols, out)  a character for each of 32 bits
//
// Vectors go by reference, because passing one by value has a different ABI with AVX and without.
#pragma once

#include <cstdint>

#include "core/grid.h"
#include "core/regions/mask.h"
#include "core/regions/symbols.h"
#include "core/regions/tiled_board.h"

namespace gridwalk::regions {

// The steps of one kernel share a layout of the tiles, so kernels cannot be mixed on a board.
struct KernelSteps {
  bool (*read)(GridView, const SymbolTests&, TiledBoard&);
  std::uint64_t (*flood)(TiledBoard&);
  void (*write)(const TiledBoard&, Symbols, char* out);
  std::uint64_t (*flood_wide)(TiledBoard&, int connectivity);
  void (*flood_reading)(TiledBoard&, LateReader&);
  void (*read_tiles)(const MaskView&, Cell first, int across, Tile* open);
  void (*write_filled)(const TiledBoard&, int layer, const std::vector<bool>* is_read, char* out);
  RowSlots slots;
};

KernelSteps portable_steps();

#if defined(__x86_64__)
KernelSteps avx2_steps();
KernelSteps avx512_steps();
#endif

}  // namespace gridwalk::regions
