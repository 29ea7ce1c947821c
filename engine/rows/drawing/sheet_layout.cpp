#include "engine/rows/drawing/sheet_layout.h"

#include <algorithm>
#include <cmath>

#include "engine/base/wording.h"
#include "engine/records/record/cells.h"

namespace gridwalk::sheet {
namespace {

constexpr double kPoint = 25.4 / 72;

double width_of_text(std::size_t columns, double points) {
  return 0.56 * kPoint * points * columns;
}

// Of the longest column. A phrase may wrap, but a word only if there is one column.
std::size_t lines_of_bank(std::span<const std::string> words, int columns, double points) {
  constexpr double kBoxAndGap = 4;
  const auto fitting =
      static_cast<std::size_t>(kWidth / columns / width_of_text(1, points) - kBoxAndGap);
  std::size_t lines = 0;
  for (std::string_view phrase : words) {
    ++lines;
    for (std::size_t used = 0; !phrase.empty();) {
      const std::size_t width = columns_of(take_row(phrase, ' '));
      if (width > fitting && columns > 1) return SIZE_MAX;
      if (used > 0 && used + width > fitting) {
        ++lines;
        used = 0;
      }
      lines += width / (fitting + 1);
      used += width + 1;
    }
  }
  return (lines + columns - 1) / columns + (lines > words.size() ? 1 : 0);
}

}  // namespace

double height_of_line(double points) { return 1.35 * kPoint * points; }

double height_of_paragraph(std::size_t columns, double points) {
  constexpr double kGap = 1.5;
  if (columns == 0) return 0;
  return std::ceil(width_of_text(columns, points) / kWidth) * height_of_line(points) + kGap;
}

Area area_of_board(Size board, const Slots& slots, double height) {
  constexpr double kLeastShare = 0.4;
  const int rows = std::max(1, static_cast<int>(height / slots.pitch));
  const auto area_within = [&](int most_rows, int columns) {
    const double widest = kWidth / slots.columns * columns / board.cols;
    const int taken =
        std::min(most_rows, static_cast<int>(std::ceil(widest * board.rows / slots.pitch)));
    return Area{taken, columns, std::min(widest, taken * slots.pitch / board.rows)};
  };
  const int spare = rows * slots.columns - static_cast<int>(slots.count);
  Area best;
  for (int columns = slots.columns; columns > 0; --columns) {
    const Area area = area_within(std::min(rows, spare / columns), columns);
    // Slots go beside the board only where it then gains.
    if (area.cell > best.cell * 1.01) best = area;
  }
  const Area largest = area_within(rows, slots.columns);
  if (best.cell >= kLeastShare * largest.cell) return best;
  return {largest.rows, largest.columns, largest.cell, /*fits=*/false};
}

Bank bank_under(Size board, std::span<const std::string> words, double points, double height) {
  constexpr double kGap = 3;
  constexpr double kLeastPoints = 10;
  constexpr double kLetterOfCell = 0.68;
  const Area largest = area_of_board(board, {}, height - kGap);
  const int most_columns = words.size() > 20 ? 6 : words.size() > 12 ? 5 : 4;
  Bank bank{.points = points + 2};
  // The board's letters should not be smaller than the bank's.
  const auto shrinks = [&] {
    const bool is_smaller = kLetterOfCell * bank.board.cell < bank.points * kPoint;
    return bank.board.cell < 0.95 * largest.cell &&
           bank.points > (is_smaller ? kLeastPoints : std::max(kLeastPoints, points - 1));
  };
  while (shrinks()) {
    --bank.points;
    std::size_t lines = SIZE_MAX;
    for (int columns = 1; columns <= most_columns; ++columns) {
      const std::size_t needed = lines_of_bank(words, columns, bank.points);
      if (needed > lines) continue;
      lines = needed;
      bank.columns = columns;
    }
    bank.board = area_of_board(board, {}, height - kGap - lines * height_of_line(bank.points));
  }
  if (bank.board.cell < 0.6 * largest.cell) bank.board = largest;
  return bank;
}

}  // namespace gridwalk::sheet
