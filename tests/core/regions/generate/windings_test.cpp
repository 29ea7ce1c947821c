#include "core/regions/generate/windings.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "core/random.h"
#include "tests/reference/regions_reference.h"

namespace gridwalk::generate {
namespace {

using TextRows = std::vector<std::string>;

Windings windings_of_rows(const TextRows& rows) {
  std::string text;
  for (const std::string& row : rows) text.append(row).append("/");
  return windings_of(
      {text.data(), {static_cast<int>(rows.size()), static_cast<int>(rows[0].size())}});
}

// In each round, a cell gets out if it sees the outside, or a cell that got out before.
std::uint64_t plain_turns(TextRows rows) {
  const auto at = [&](int row, int col) {
    return row < 0 || col < 0 || row >= std::ssize(rows) || col >= std::ssize(rows[0])
               ? '.'
               : rows[row][col];
  };
  for (std::uint64_t rounds = 0;; ++rounds) {
    TextRows next = rows;
    for (int row = 0; row < std::ssize(rows); ++row) {
      for (int col = 0; col < std::ssize(rows[0]); ++col) {
        for (const Cell way : {Cell{0, 1}, Cell{0, -1}, Cell{1, 0}, Cell{-1, 0}}) {
          int steps = 0;
          while (at(row + steps * way.row, col + steps * way.col) == 'O') ++steps;
          if (at(row + steps * way.row, col + steps * way.col) == '.') next[row][col] = '.';
        }
      }
    }
    if (next == rows) return std::max<std::uint64_t>(rounds, 1) - 1;
    rows = next;
  }
}

std::uint64_t plain_leaks(const TextRows& rows) {
  const TextRows after = reference::capture_regions(rows);
  std::uint64_t leaks = 0;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t col = 0; col < rows[0].size(); ++col) {
      if (rows[row][col] == after[row][col]) continue;
      const std::string corners{after[row - 1][col - 1], after[row - 1][col + 1],
                                after[row + 1][col - 1], after[row + 1][col + 1]};
      leaks += corners == "XXXX" ? 0 : 1;
    }
  }
  return leaks;
}

TEST(Windings, OfAHookAndACorner) {
  const Windings windings =
      windings_of_rows({"XXXXXX", "OOOOXX", "XXXOXX", "XXOOXX", "XOXXXX", "XXXXXX"});
  EXPECT_EQ(windings.turns, 2U);
  EXPECT_EQ(windings.diagonal_leaks, 1U);
}

TEST(Windings, AreThoseOfThePlainCount) {
  Random random(1);
  for (int trial = 0; trial < 1000; ++trial) {
    TextRows rows(random.between(1, 12), std::string(random.between(1, 12), 'X'));
    for (std::string& row : rows) {
      for (char& cell : row) cell = random.chance(0.58) ? 'O' : 'X';
    }
    EXPECT_EQ(windings_of_rows(rows).turns, plain_turns(rows)) << trial;
    EXPECT_EQ(windings_of_rows(rows).diagonal_leaks, plain_leaks(rows)) << trial;
  }
}

TEST(Windings, WithEightNeighboursAWayMayRunDiagonally) {
  const std::string text = "OXXXXXX/XOXXXXX/XXOOOOX/XXXXXXX";
  EXPECT_EQ(windings_of({text.data(), {4, 7}}).diagonal_leaks, 1U);
  const Windings with_corners = windings_of({text.data(), {4, 7}}, Neighbours::kEight);
  EXPECT_EQ(with_corners.turns, 1U);
  EXPECT_EQ(with_corners.diagonal_leaks, 0U);
}

}  // namespace
}  // namespace gridwalk::generate
