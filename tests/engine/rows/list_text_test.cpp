#include "engine/rows/row_writer.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "core/random.h"

namespace gridwalk {
namespace {

TEST(ListText, WritesPackedAndTracedPathsOnBoardsOfAnyNumberOfDigits) {
  Random random(1);
  for (const int side : {2, 10, 11, 101, kMaxSide}) {
    std::vector<PackedPath> packed;
    std::map<std::size_t, std::vector<Cell>> traced;
    std::vector<std::string> expected;
    while (packed.size() < 300) {
      std::vector<Cell> cells{{random.between(0, side - 1), side - 1}};
      std::uint32_t trail = 0;
      const int moves = random.between(0, PackedPath::kMostMoves + 1);
      for (int made = 0; made < moves;) {
        const int move = random.between(0, 7);
        const Cell next{cells.back().row + kMoves[move].row, cells.back().col + kMoves[move].col};
        if (std::min(next.row, next.col) < 0 || std::max(next.row, next.col) >= side) continue;
        cells.push_back(next);
        if (made < PackedPath::kMostMoves) trail |= move << PackedPath::shift_of_move(made);
        ++made;
      }
      const bool fits = moves <= PackedPath::kMostMoves;
      if (!fits) traced[packed.size()] = cells;
      packed.emplace_back(cells[0], trail, fits ? moves : PackedPath::kUnfinished);
      std::vector<std::string> pairs(cells.size());
      std::ranges::transform(cells, pairs.begin(),
                             [](Cell cell) { return fmt::format("[{},{}]", cell.row, cell.col); });
      expected.push_back(fmt::format("[{}]", fmt::join(pairs, ",")));
    }
    Buffer out;
    append_paths(out, value::PackedPaths{packed, {side, side}, &traced});
    EXPECT_EQ(out.view(), fmt::format("[{}]", fmt::join(expected, ","))) << side;
  }
}

TEST(ListText, WritesWordsOfAnyLength) {
  PackedStrings all;
  std::vector<std::string> words;
  std::vector<std::uint32_t> ids;
  for (const std::size_t length : {1, 14, 15, 16, 17, 255, 256, 271, 3}) {
    ids.push_back(all.size());
    all.push_back(words.emplace_back(length, static_cast<char>('a' + ids.size())));
  }
  const BriefStrings spellings(all);
  Buffer json;
  append_words(json, {ids, &spellings}, /*as_json=*/true);
  EXPECT_EQ(json.view(), fmt::format(R"(["{}"])", fmt::join(words, R"(",")")));
  Buffer cell;
  append_words(cell, {ids, &spellings}, /*as_json=*/false);
  EXPECT_EQ(cell.view(), fmt::to_string(fmt::join(words, " ")));
}

TEST(ListText, WritesNoPathsAsAnEmptyList) {
  Buffer out;
  const std::map<std::size_t, CellPath> traced;
  append_paths(out, value::PackedPaths{{}, {4, 4}, &traced});
  EXPECT_EQ(out.view(), "[]");
}

}  // namespace
}  // namespace gridwalk
