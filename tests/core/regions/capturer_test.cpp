#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "core/limits.h"
#include "core/regions/capturer.h"
#include "tests/core/regions/shapes.h"
#include "tests/reference/regions_reference.h"

namespace gridwalk::regions {
namespace {

using shapes::BoardText;
using shapes::Rows;

#if defined(__OPTIMIZE__) && !defined(__SANITIZE_ADDRESS__)
constexpr int kLargeSide = 4096;
#else
constexpr int kLargeSide = 512;
#endif

std::string result_of(const Capturer& capturer, GridView board) {
  std::vector<char> out(board.length() + kPadding);
  capturer.write_result(out.data());
  return {out.data(), board.length()};
}

// The mask is stored bottom up and with no padding, and its walls are all kinds of bytes.
Rows with_holes_filled(Capturer& capturer, Rows rows) {
  const Size size{static_cast<int>(rows.size()), static_cast<int>(rows[0].size())};
  std::vector<char> mask(size.cells());
  char* next = mask.data();
  for (int row = size.rows - 1; row >= 0; --row) {
    for (const char cell : rows[row]) {
      *next = cell == 'O' ? 0 : 1 + (next - mask.data()) % 255;
      ++next;
    }
  }
  std::vector<char> filled(size.cells(), 2);
  capturer.fill_holes({next - size.cols, size, -size.cols}, {}, filled.data());
  next = filled.data();
  for (std::string& row : rows) {
    for (char& cell : row) cell = std::string_view("OX").at(*next++);
  }
  return rows;
}

// One Capturer a kernel serves a whole test, so anything that a board leaves behind shows.
class CapturerAgainstReference : public testing::Test {
 protected:
  CapturerAgainstReference() {
    for (const Kernel kernel : available_kernels()) capturers_.emplace_back(Symbols{}, kernel);
  }

  void check(const Rows& rows) {
    const Rows wanted = reference::capture_regions(rows);
    const std::string wanted_text = BoardText(wanted).text();
    const std::uint64_t captured = shapes::count_open(rows) - shapes::count_open(wanted);
    // Were the bytes between and after the rows read as cells, they would open a way out.
    const BoardText board(rows, 'O');
    for (std::size_t i = 0; i < capturers_.size(); ++i) {
      const Capture outcome = capturers_[i].capture(board.view());
      ASSERT_TRUE(!outcome.stranger && outcome.captured == captured &&
                  result_of(capturers_[i], board.view()) == wanted_text)
          << kernel_name(available_kernels()[i]) << " on " << rows.size() << 'x' << rows[0].size()
          << ": " << BoardText(rows).text().substr(0, 2000);
      ASSERT_TRUE(with_holes_filled(capturers_[i], rows) == wanted)
          << kernel_name(available_kernels()[i]) << " on the mask of "
          << BoardText(rows).text().substr(0, 2000);
    }
  }

  void check_four_ways(const Rows& rows) {
    for (const Rows& turned : {rows, shapes::transposed(rows)}) {
      check(turned);
      check(shapes::half_turned(turned));
    }
  }

  Random& random() { return random_; }

 private:
  Random random_{2024};
  std::vector<Capturer> capturers_;
};

TEST_F(CapturerAgainstReference, EverySizeUpToATileAndABit) {
  for (int rows = 1; rows <= 36; ++rows) {
    for (int cols = 1; cols <= 36; ++cols) {
      for (const double density : {0.4, 0.6, 0.8}) {
        check(shapes::noise({rows, cols}, density, random()));
      }
    }
  }
}

TEST_F(CapturerAgainstReference, SizesRoundTileEdgesAtManyDensities) {
  const std::vector sides{1, 2, 3, 31, 32, 33, 34, 63, 64, 65, 66, 95, 96, 97, 127, 128, 129};
  for (const double density : {0.0, 0.2, 0.5, 0.57, 0.6, 0.65, 0.9, 0.98, 1.0}) {
    for (const int rows : sides) {
      for (const int cols : sides) check(shapes::noise({rows, cols}, density, random()));
    }
  }
}

TEST_F(CapturerAgainstReference, LongPathsWholeAndCut) {
  for (const auto shape : {shapes::snake, shapes::comb, shapes::zigzag, shapes::spiral}) {
    for (const Size size : {Size{21, 21}, {32, 32}, {65, 97}, {130, 128}, {161, 201}}) {
      Rows rows = shape(size);
      check_four_ways(rows);
      for (int cut = 0; cut < 6; ++cut) {
        rows[random().below(size.rows)][random().below(size.cols)] = 'X';
        check_four_ways(rows);
      }
    }
  }
}

// Corridors that cross, end inside a tile or on its edge, and have side rooms.
TEST_F(CapturerAgainstReference, StraightLinesOverNoise) {
  for (int board = 0; board < 400; ++board) {
    const Size size{random().between(33, 200), random().between(33, 200)};
    Rows rows = shapes::noise(size, 0.1 * random().between(0, 5), random());
    for (int pass = 0; pass < 2; ++pass) {
      rows = shapes::transposed(rows);
      const int width = static_cast<int>(rows[0].size());
      for (int line = random().between(0, 20); line > 0; --line) {
        const int first = random().between(0, width / 2);
        const int length = random().between(1, width - first);
        rows[random().below(rows.size())].replace(first, length, length, 'O');
      }
    }
    check(rows);
  }
}

TEST_F(CapturerAgainstReference, LongestStrips) {
  for (const int thickness : {1, 2, 3, 5}) {
    check_four_ways(shapes::noise({thickness, kMaxSide}, 0.5, random()));
  }
}

TEST_F(CapturerAgainstReference, LargeRandomBoard) {
  check(shapes::noise({kLargeSide, kLargeSide}, 0.6, random()));
}

TEST_F(CapturerAgainstReference, LargeSnake) { check(shapes::snake({kLargeSide, kLargeSide})); }

TEST(CapturerShapes, EachHangsOnItsOneDoor) {
  for (const auto shape : {shapes::snake, shapes::comb, shapes::zigzag, shapes::spiral}) {
    Rows rows = shape({101, 101});
    EXPECT_GT(shapes::count_open(rows), 101U * 101 * 2 / 5);
    EXPECT_EQ(reference::capture_regions(rows), rows);
    rows[0][1] = 'X';
    EXPECT_EQ(shapes::count_open(reference::capture_regions(rows)), 0U);
  }
}

class CapturerKernel : public testing::TestWithParam<Kernel> {
 protected:
  // The result and its count, or where the stranger is.
  static std::string solve(const Rows& rows, Symbols symbols = {}) {
    Capturer capturer(symbols, GetParam());
    const BoardText board(rows);
    const auto [captured, stranger] = capturer.capture(board.view());
    if (stranger) return std::to_string(stranger->row) + "," + std::to_string(stranger->col);
    return result_of(capturer, board.view()) + " " + std::to_string(captured);
  }
};

TEST_P(CapturerKernel, CapturesWhatOnlyTouchesTheOutsideAtACorner) {
  EXPECT_EQ(solve({"XXXX", "XOOX", "XXOX", "XOXX"}), "XXXX/XXXX/XXXX/XOXX 3");
}

TEST_P(CapturerKernel, EmptyBoardsCaptureNothing) {
  EXPECT_EQ(solve({}), " 0");
  EXPECT_EQ(solve({"", ""}), " 0");
}

TEST_P(CapturerKernel, ReadsEitherCaseAndWritesTheExactSymbols) {
  EXPECT_EQ(solve({"xXo", "xoX", "OxX"}), "XXO/XXX/OXX 1");
  EXPECT_EQ(solve({"110", "101", "011"}, {'1', '0', false}), "110/111/011 1");
  EXPECT_EQ(solve({"aaA", "aAa", "aaa"}, {'a', 'A', false}), "aaA/aaa/aaa 1");
}

TEST_P(CapturerKernel, EveryOtherByteIsAStranger) {
  const std::vector<std::pair<Symbols, std::string>> alphabets{{{'X', 'O', true}, "XOxo"},
                                                               {{'X', 'O', false}, "XO"},
                                                               {{'#', 'o', true}, "#oO"},
                                                               {{'\xff', '@', true}, "\xff@"}};
  for (const auto& [symbols, known] : alphabets) {
    for (int byte = 0; byte < 256; ++byte) {
      const char cell = static_cast<char>(byte);
      EXPECT_EQ(solve({{symbols.wall, cell}}, symbols) == "0,1", known.find(cell) == known.npos)
          << byte;
    }
  }
}

TEST_P(CapturerKernel, NamesTheFirstStrangerWhereverItIs) {
  Rows rows(34, std::string(67, 'O'));
  for (int row = 33; row >= 0; --row) {
    for (int col = 66; col >= 0; --col) {
      Rows alone(34, std::string(67, 'X'));
      alone[row][col] = rows[row][col] = '0';
      const std::string place = std::to_string(row) + "," + std::to_string(col);
      ASSERT_EQ(solve(alone), place);
      ASSERT_EQ(solve(rows), place);
    }
  }
}

TEST_P(CapturerKernel, WritesOverItsOwnInput) {
  std::string text = "XXO,XOX,XXX" + std::string(kPadding, ' ');
  Capturer capturer({}, GetParam());
  capturer.capture({text.data(), {3, 3}});
  capturer.write_result(text.data());
  EXPECT_EQ(text.substr(0, 11), "XXO/XXX/XXX");
}

INSTANTIATE_TEST_SUITE_P(Each, CapturerKernel, testing::ValuesIn(available_kernels()),
                         [](const auto& test) { return std::string(kernel_name(test.param)); });

}  // namespace
}  // namespace gridwalk::regions
