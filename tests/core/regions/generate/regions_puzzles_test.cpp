#include "core/regions/generate/regions_puzzles.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <limits>
#include <set>
#include <string>
#include <vector>

#include "tests/core/regions/shapes.h"
#include "tests/reference/regions_reference.h"

namespace gridwalk::generate::regions_test {
namespace {

using regions::shapes::count_open;
using regions::shapes::Rows;
using enum RegionsPattern;

constexpr std::array kEveryPattern{kMixed, kNoise, kRings, kNested, kLeaky, kCorner};

std::string text_of(RegionsPuzzles& puzzles, int index) {
  Random random(7, index);
  EXPECT_TRUE(puzzles.make(random)) << puzzles.failed_constraint();
  return {puzzles.board().text, puzzles.board().length()};
}

std::string text_of(const RegionsRequest& request, int index) {
  RegionsPuzzles puzzles(request, best_kernel());
  return text_of(puzzles, index);
}

Rows puzzle(const RegionsRequest& request, int index) {
  const std::string text = text_of(request, index);
  Rows rows;
  for (std::size_t at = 0; at < text.size(); at += request.size.cols + 1) {
    rows.push_back(text.substr(at, request.size.cols));
  }
  return rows;
}

std::uint64_t captured_in(const Rows& rows) {
  return count_open(rows) - count_open(reference::capture_regions(rows));
}

// The name of the constraint that fails, or nothing.
std::string refusal(const RegionsRequest& request) {
  RegionsPuzzles puzzles(request, best_kernel());
  Random random(7);
  if (puzzles.make(random)) return "";
  return std::string(puzzles.failed_constraint().substr(0, puzzles.failed_constraint().find(':')));
}

// A rectangle of at least 3 by 3 cells, and what a solved board shows of it.
struct Frame {
  Cell first;
  Cell last;
  int open_corners = 0;
  int gaps = 0;           // open cells elsewhere on the outline
  bool leaks = false;     // the cell behind a gap survives
  bool grazes = false;    // an open corner survives, and the cell diagonally inside it is captured
  bool captures = false;  // some cell inside is captured

  bool is_ring() const { return open_corners == 0 && gaps == 0 && captures; }
  bool surrounds(const Frame& other) const {
    return first.row + 1 < other.first.row && first.col + 1 < other.first.col &&
           other.last.row + 1 < last.row && other.last.col + 1 < last.col;
  }
};

Frame inspect(Cell first, Cell last, const Rows& rows, const Rows& solved) {
  Frame frame{first, last};
  for (int row = first.row; row <= last.row; ++row) {
    for (int col = first.col; col <= last.col; ++col) {
      if (rows[row][col] != 'O') continue;
      const int inner_row = std::clamp(row, first.row + 1, last.row - 1);
      const int inner_col = std::clamp(col, first.col + 1, last.col - 1);
      const bool inner_survives = solved[inner_row][inner_col] == 'O';
      if (inner_row == row && inner_col == col) {
        frame.captures |= !inner_survives;
      } else if (inner_row == row || inner_col == col) {
        ++frame.gaps;
        frame.leaks |= inner_survives;
      } else {
        ++frame.open_corners;
        frame.grazes |=
            solved[row][col] == 'O' && rows[inner_row][inner_col] == 'O' && !inner_survives;
      }
    }
  }
  return frame;
}

// Those with at most one open cell on their outline.
std::vector<Frame> frames_in(const Rows& rows) {
  const Rows solved = reference::capture_regions(rows);
  const Size size{static_cast<int>(rows.size()), static_cast<int>(rows[0].size())};
  std::vector<Frame> frames;
  for (int top = 0; top < size.rows; ++top) {
    for (int left = 0; left < size.cols; ++left) {
      for (int right = left + 2; right < size.cols; ++right) {
        if (std::count(&rows[top][left], &rows[top][right], 'O') > 1) break;
        for (int bottom = top + 2; bottom < size.rows; ++bottom) {
          const Frame frame = inspect({top, left}, {bottom, right}, rows, solved);
          if (frame.open_corners + frame.gaps <= 1) frames.push_back(frame);
        }
      }
    }
  }
  return frames;
}

bool shows(RegionsPattern pattern, const Rows& rows) {
  const std::vector<Frame> frames = frames_in(rows);
  return std::any_of(frames.begin(), frames.end(), [&](const Frame& frame) {
    if (pattern == kLeaky) return frame.leaks;
    if (pattern == kCorner) return frame.grazes;
    if (pattern == kRings || !frame.is_ring()) return frame.is_ring();
    return std::any_of(frames.begin(), frames.end(), [&](const Frame& inner) {
      return inner.is_ring() && frame.surrounds(inner);
    });
  });
}

std::uint64_t documented_room(RegionsPattern pattern, Size size) {
  const int lost = pattern == kNested ? 8 : pattern == kLeaky ? 4 : 0;
  return (size.rows - 2) * (size.cols - 2) - lost;
}

TEST(RegionsPuzzles, EachPatternShowsItsFigure) {
  for (const RegionsPattern pattern : {kRings, kNested, kLeaky, kCorner}) {
    for (const Size size : {Size{7, 7}, {8, 26}, {17, 12}}) {
      const std::uint64_t room = documented_room(pattern, size);
      for (const std::uint64_t least : {std::uint64_t{0}, room / 2, room}) {
        for (int index = 0; index < 20; ++index) {
          const RegionsRequest request{size, 0.25 * (index % 5), least, pattern};
          ASSERT_TRUE(shows(pattern, puzzle(request, index))) << text_of(request, index);
        }
      }
    }
  }
}

TEST(RegionsPuzzles, NoiseSeldomShowsAFigureByChance) {
  for (const RegionsPattern pattern : {kRings, kNested, kLeaky, kCorner}) {
    int shown = 0;
    for (int index = 0; index < 50; ++index) {
      shown += shows(pattern, puzzle({{7, 7}, 0.75, 0, kNoise}, index));
    }
    EXPECT_LE(shown, 2);
  }
}

TEST(RegionsPuzzles, FiguresLeakOrHoldAmongManyPlots) {
  for (int index = 0; index < 20; ++index) {
    // At density 0 only figures and streets are open, and at 1 only figures are walls.
    EXPECT_EQ(captured_in(puzzle({{90, 70}, 0, 0, kLeaky}, index)), 0U);
    EXPECT_EQ(captured_in(puzzle({{90, 70}, 1, 0, kLeaky}, index)), 0U);
    EXPECT_GE(captured_in(puzzle({{90, 70}, 0, 0, kCorner}, index)), 9U);
  }
}

TEST(RegionsPuzzles, MeetsEveryMinimumThatHasRoomAndRefusesTheNext) {
  for (const RegionsPattern pattern : kEveryPattern) {
    for (const Size size : {Size{7, 7}, {9, 14}, {12, 8}}) {
      const std::uint64_t room = documented_room(pattern, size);
      for (int least = 0; least <= static_cast<int>(room); ++least) {
        const RegionsRequest request{size, 0.25 * (least % 5), std::uint64_t(least), pattern};
        ASSERT_GE(captured_in(puzzle(request, least)), request.min_captured);
      }
      EXPECT_EQ(refusal({size, 0.5, room + 1, pattern}), "min_captured");
    }
    EXPECT_GE(captured_in(puzzle({{600, 500}, 0.5, 200'000, pattern}, 0)), 200'000U);
  }
}

TEST(RegionsPuzzles, FitsTheThinnestBoards) {
  EXPECT_EQ(text_of({{1, 1}, 1, 0, kMixed}, 0), "O");
  EXPECT_EQ(text_of({{3, 3}, 0.5, 1, kRings}, 0), "XXX/XOX/XXX");
  EXPECT_EQ(captured_in(puzzle({{3, 6}, 0.5, 2, kLeaky}, 0)), 2U);
  for (int index = 0; index < 20; ++index) {
    EXPECT_GE(captured_in(puzzle({{3, 200}, 0.5, 150, kMixed}, index)), 150U);
  }
}

TEST(RegionsPuzzles, KeepsTheDensityToTheNearestCell) {
  for (int index = 0; index < 50; ++index) {
    EXPECT_EQ(count_open(puzzle({{10, 10}, 0.02 * index, 0, kNoise}, index)), 2U * index);
    EXPECT_EQ(count_open(puzzle({{20, 20}, 0.5, 90, kRings}, index)), 200U);
    for (const RegionsPattern pattern : kEveryPattern) {
      EXPECT_EQ(count_open(puzzle({{20, 30}, 0.5, 0, pattern}, index)), 300U);
    }
  }
}

TEST(RegionsPuzzles, NamesTheConstraintThatCannotBeMet) {
  EXPECT_EQ(refusal({{0, 5}}), "size");
  EXPECT_EQ(refusal({{5, 16'385}}), "size");
  EXPECT_EQ(refusal({{5, 5}, 1.5}), "density");
  EXPECT_EQ(refusal({{5, 5}, std::numeric_limits<double>::quiet_NaN()}), "density");
  EXPECT_EQ(refusal({{2, 9}, 0.5, 0, kRings}), "pattern");
  EXPECT_EQ(refusal({{6, 9}, 0.5, 0, kNested}), "pattern");
  EXPECT_EQ(refusal({{2, 9}, 0.5, 1}), "min_captured");
}

TEST(RegionsPuzzles, PuzzlesVaryAndDoNotDependOnEarlierOnes) {
  const RegionsRequest request{{12, 12}, 0.5, 30};
  RegionsPuzzles reused(request, Kernel::kPortable);
  std::set<std::string> seen;
  for (int index = 0; index < 100; ++index) {
    EXPECT_EQ(text_of(reused, index), text_of(request, index));
    seen.insert(text_of(reused, index));
  }
  EXPECT_EQ(seen.size(), 100U);
}

// A seed is a promise: these may never change.
TEST(RegionsPuzzles, PinnedOutputs) {
  EXPECT_EQ(text_of({{4, 6}, 0.5, 0, kNoise}, 0), "XXOXOO/XXXOXO/XOXXOO/XOOXOO");
  EXPECT_EQ(text_of({{6, 6}, 0.5, 0, kLeaky}, 1), "OOXXXO/OXOOXX/OOXXOO/OXXXOO/XXOOOO/OXXXXX");
  EXPECT_EQ(text_of({{6, 6}, 0.5, 0, kCorner}, 2), "OOOOOX/XXOOOX/OXXOXX/OXXXXX/XOOXOX/OOOOXX");
  std::uint64_t digest = 0;
  for (const RegionsPattern pattern : kEveryPattern) {
    for (const std::uint64_t least : {0, 150, 900}) {
      for (const char cell : text_of({{40, 55}, 0.45, least, pattern}, 3)) {
        digest = scramble(digest + cell);
      }
    }
  }
  EXPECT_EQ(digest, 13486252477785831412U);
}

}  // namespace
}  // namespace gridwalk::generate::regions_test
