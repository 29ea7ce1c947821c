// The kernel for every CPU, in 16-byte vectors that the compiler maps to SSE2 or NEON.
#include <bit>
#include <cstdint>
#include <cstring>

#include "core/regions/board_text.h"
#include "core/regions/flood.h"
#include "core/regions/kernels.h"
#include "core/shuffle.h"

namespace gridwalk::regions {
namespace {

static_assert(std::endian::native == std::endian::little);

struct PortableIsa {
  using Stripe [[gnu::vector_size(16)]] = TileRow;
  using Bytes [[gnu::vector_size(16)]] = char;
  using Halves [[gnu::vector_size(16)]] = std::uint64_t;

  static constexpr int kLanes = 4;
  static constexpr std::uint64_t kEveryByte = 0x0101010101010101;
  static constexpr std::uint64_t kOwnBit = 0x8040201008040201;  // bit i of byte i

  static bool any(const Stripe& stripe) {
    const auto halves = std::bit_cast<Halves>(stripe);
    return (halves[0] | halves[1]) != 0;
  }

  static void to_next_lane(const Stripe& from, Stripe& to) {
    to = shuffled<3, 4, 5, 6>(Stripe{}, from);
  }

  static void to_previous_lane(const Stripe& from, Stripe& to) {
    to = shuffled<1, 2, 3, 4>(from, Stripe{});
  }

  static TileRow matches(const char* text, SymbolTest test) {
    return matches_of_16(text, test) | matches_of_16(text + 16, test) << 16;
  }

  static void spell(TileRow row, Symbols symbols, char* out) {
    spell_16(row, symbols, out);
    spell_16(row >> 16, symbols, out + 16);
  }

  // Each byte keeps its own bit, and a multiplication adds eight bytes up in the top one.
  static TileRow matches_of_16(const char* text, SymbolTest test) {
    Bytes cells;
    std::memcpy(&cells, text, sizeof cells);
    const Halves bits =
        std::bit_cast<Halves>((cells | test.ignored_bits) == test.expected) & kOwnBit;
    return (bits[0] * kEveryByte >> 56) | (bits[1] * kEveryByte >> 56) << 8;
  }

  // A multiplication copies eight bits to eight bytes, and each byte looks at its own.
  static void spell_16(TileRow row, Symbols symbols, char* out) {
    const Halves copies{(row & 0xff) * kEveryByte, (row >> 8 & 0xff) * kEveryByte};
    const auto is_wall = std::bit_cast<Bytes>(std::bit_cast<Bytes>(copies & kOwnBit) == 0);
    const Bytes cells = (is_wall & symbols.wall) | (~is_wall & symbols.open);
    std::memcpy(out, &cells, sizeof cells);
  }
};

bool read_portable(GridView view, const SymbolTests& tests, TiledBoard& board) {
  return read_text<PortableIsa>(view, tests, board);
}

std::uint64_t flood_portable(TiledBoard& board) { return Flood<PortableIsa>(board).run(); }

void write_portable(const TiledBoard& board, Symbols symbols, char* out) {
  write_text<PortableIsa>(board, symbols, out);
}

void read_tiles_portable(const MaskView& mask, Cell first, int across, Tile* open) {
  read_tiles<PortableIsa>(mask, first, across, open);
}

std::uint64_t flood_wide_portable(TiledBoard& board, int connectivity) {
  return Flood<PortableIsa, FloodKind::kWide>(board, nullptr, connectivity).run();
}

void flood_reading_portable(TiledBoard& board, LateReader& reader) {
  Flood<PortableIsa, FloodKind::kReadingLate>(board, &reader).run_reading();
}

void write_filled_portable(const TiledBoard& board, int layer, const std::vector<bool>* is_read,
                           char* out) {
  write_filled<PortableIsa>(board, layer, is_read, out);
}

}  // namespace

KernelSteps portable_steps() {
  return {read_portable,         flood_portable,         write_portable,
          flood_wide_portable,   flood_reading_portable, read_tiles_portable,
          write_filled_portable, kRowSlots<PortableIsa>};
}

}  // namespace gridwalk::regions
