// Writes the long lists of a row, which are most of the output's bytes. Pure functions.
#include <array>
#include <bit>
#include <charconv>
#include <cstdint>
#include <cstring>

#include "engine/rows/row_writer.h"

namespace gridwalk {
namespace {

constexpr std::size_t kMostCellBytes = sizeof "[16383,16383],";
constexpr std::size_t kMostPackedBytes = (PackedPath::kMostMoves + 1) * kMostCellBytes + 3;

char* write_cell(char* next, Cell cell) {
  *next++ = '[';
  next = std::to_chars(next, next + kMostCellBytes, cell.row).ptr;
  *next++ = ',';
  next = std::to_chars(next, next + kMostCellBytes, cell.col).ptr;
  *next++ = ']';
  *next++ = ',';
  return next;
}

char* write_packed(char* next, PackedPath path) {
  *next++ = '[';
  path.for_each_cell([&](Cell cell) { next = write_cell(next, cell); });
  next[-1] = ']';
  return next;
}

// Where rows and columns have one digit, the text of two cells is one vector, and moves add to it.
using TwoCells = std::uint8_t __attribute__((vector_size(16)));
constexpr std::size_t kCellBytes = sizeof "[0,0]";

struct TwoMoves {
  alignas(TwoCells) std::array<std::int8_t, 16> each;  // for the cell after one, and after both
  alignas(TwoCells) std::array<std::int8_t, 16> both;
};

constexpr std::array<std::int8_t, 16> digits_of(Cell first, Cell second) {
  std::array<std::int8_t, 16> digits{};
  digits[1] = static_cast<std::int8_t>(first.row);
  digits[3] = static_cast<std::int8_t>(first.col);
  digits[kCellBytes + 1] = static_cast<std::int8_t>(second.row);
  digits[kCellBytes + 3] = static_cast<std::int8_t>(second.col);
  return digits;
}

constexpr auto kTwoMoves = [] {
  std::array<TwoMoves, kMoves.size() * kMoves.size()> table{};
  for (std::size_t moves = 0; moves < table.size(); ++moves) {
    const Cell first = kMoves[moves / 8];
    const Cell both{first.row + kMoves[moves % 8].row, first.col + kMoves[moves % 8].col};
    table[moves] = {digits_of(first, both), digits_of(both, both)};
  }
  return table;
}();

char* write_one_digit_cells(char* next, PackedPath path) {
  static_assert(std::endian::native == std::endian::little);
  using Halves = std::uint64_t __attribute__((vector_size(16)));
  constexpr auto kCorner = std::bit_cast<std::uint64_t>(std::to_array("[0,0],\0"));
  const Cell start = path.start();
  const std::uint64_t first = kCorner + (start.row << 8 | start.col << 24);
  auto text = reinterpret_cast<TwoCells>(Halves{first | first << 48, first >> 16});
  *next++ = '[';
  std::memcpy(next, &first, sizeof first);
  const auto write_two = [&](int earlier) {
    const TwoMoves& moves = kTwoMoves[path.moves_after(earlier, 2)];
    const TwoCells cells = text + std::bit_cast<TwoCells>(moves.each);
    std::memcpy(next + (earlier + 1) * kCellBytes, &cells, sizeof cells);
    text += std::bit_cast<TwoCells>(moves.both);
  };
  // Most words end within these, and a few cells too many cost less than a mispredicted branch.
  for (const int earlier : {0, 2, 4}) write_two(earlier);
  if (path.moves() > 6) [[unlikely]] {
    for (const int earlier : {6, 8}) write_two(earlier);
  }
  next += (path.moves() + 1) * kCellBytes;
  next[-1] = ']';
  return next;
}

}  // namespace

void append_path(Buffer& out, std::span<const Cell> cells) {
  char* next = out.room(cells.size() * kMostCellBytes + 2);
  *next++ = '[';
  for (const Cell cell : cells) next = write_cell(next, cell);
  if (!cells.empty()) --next;
  *next++ = ']';
  out.end_at(next);
}

void append_paths(Buffer& out, const value::PackedPaths& paths) {
  const auto& [packed, size, traced] = paths;
  const bool one_digit = size.rows <= 10 && size.cols <= 10;
  out.append('[');
  for (std::size_t i = 0; i < packed.size();) {
    if (!packed[i].finished()) {
      append_path(out, traced->at(i++));
      out.append(',');
      continue;
    }
    constexpr std::size_t kAtOnce = 64;
    char* next = out.room(kAtOnce * kMostPackedBytes);
    for (const std::size_t end = std::min(i + kAtOnce, packed.size());
         i < end && packed[i].finished(); ++i) {
      next = one_digit ? write_one_digit_cells(next, packed[i]) : write_packed(next, packed[i]);
      *next++ = ',';
    }
    out.end_at(next);
  }
  if (!packed.empty()) out.truncate(out.size() - 1);
  out.append(']');
}

void append_paths(Buffer& out, value::Paths paths) {
  out.append('[');
  for (const CellPath& cells : paths) {
    if (&cells != paths.data()) out.append(',');
    append_path(out, cells);
  }
  out.append(']');
}

void append_counts(Buffer& out, value::Counts counts) {
  constexpr std::size_t kMostBytes = sizeof "4294967295,";
  if (counts.empty()) return out.append("[]");
  char* next = out.room(1 + counts.size() * kMostBytes);
  *next++ = '[';
  for (const std::uint32_t count : counts) {
    next = std::to_chars(next, next + kMostBytes, count).ptr;
    *next++ = ',';
  }
  next[-1] = ']';
  out.end_at(next);
}

void append_cell_counts(Buffer& out, value::CellCounts grid) {
  out.append('[');
  for (int row = 0; row < grid.size.rows; ++row) {
    if (row > 0) out.append(',');
    append_counts(
        out, grid.counts.subspan(static_cast<std::size_t>(row) * grid.size.cols, grid.size.cols));
  }
  out.append(']');
}

void append_words(Buffer& out, value::WordIds words, bool as_json) {
  const std::size_t count = words.ids.size();
  const BriefStrings::Slot* const slots = words.spellings->slots();
  std::uint32_t between = 0;
  std::memcpy(&between, as_json ? R"(",")" : "   ", sizeof between);
  if (count == 0) return out.append(as_json ? "[]" : "");
  if (as_json) out.append("[\"");
  const std::size_t gap = as_json ? 3 : 1;
  const std::size_t most_bytes = count * (sizeof(BriefStrings::Slot) + gap);
  char* next = out.room(most_bytes);
#pragma GCC unroll 4
  for (const std::uint32_t id : words.ids) {
    std::size_t size = slots[id].size;
    if (slots[id].has_all()) [[likely]] {
      std::memcpy(next, &slots[id], sizeof(BriefStrings::Slot));
    } else {
      const std::string_view word = (*words.spellings)[id];
      out.end_at(next);
      next = out.room(word.size() + most_bytes);
      size = word.copy(next, word.size());
    }
    std::memcpy(next + size, &between, sizeof between);
    next += size + gap;
  }
  out.end_at(next - gap);
  if (as_json) out.append("\"]");
}

}  // namespace gridwalk
