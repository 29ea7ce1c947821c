// Boards and words for the word search tests and benchmarks. A TestBoard owns its text.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/grid.h"
#include "core/random.h"

namespace gridwalk::search {

using Rows = std::vector<std::string>;

class TestBoard {
 public:
  // The bytes between and after the rows are a common letter, to catch a solver that reads them.
  explicit TestBoard(const Rows& rows)
      : size_{static_cast<int>(rows.size()), rows.empty() ? 0 : static_cast<int>(rows[0].size())} {
    for (const std::string& row : rows) text_.append(row).push_back('a');
    text_.append(kPadding, 'a');
  }

  GridView view() const { return {text_.data(), size_}; }

 private:
  Size size_;
  std::string text_;
};

struct Query {
  Rows rows;
  std::string word;
};

inline std::string as(int count) {
  std::string letters(count, 'a');
  return letters;
}

inline Rows open_rows(Size size) {
  Rows rows(size.rows, as(size.cols));
  return rows;
}

inline std::string random_letters(int count, std::string_view letters, Random& random) {
  std::string text(count, ' ');
  for (char& letter : text) letter = random.pick(letters);
  return text;
}

inline Rows random_rows(Size size, std::string_view letters, Random& random) {
  Rows rows(size.rows);
  for (std::string& row : rows) row = random_letters(size.cols, letters, random);
  return rows;
}

// A quarter turn.
inline Rows turned(const Rows& rows) {
  Rows result(rows[0].size());
  for (const std::string& row : rows) {
    for (std::size_t col = 0; col < row.size(); ++col) result[col].insert(0, 1, row[col]);
  }
  return result;
}

// A path through every cell: a snake, tangled by joining an end to a neighbour many times.
inline std::vector<Cell> random_tour(Size size, Random& random) {
  std::vector<Cell> tour;
  for (int row = 0; row < size.rows; ++row) {
    for (int col = 0; col < size.cols; ++col) {
      tour.push_back({row, row % 2 == 0 ? col : size.cols - 1 - col});
    }
  }
  for (std::size_t move = 0; move < 20 * size.cells(); ++move) {
    if (random.chance(0.1)) std::reverse(tour.begin(), tour.end());
    Cell joint = tour.back();
    int& coordinate = random.chance(0.5) ? joint.row : joint.col;
    coordinate += random.chance(0.5) ? 1 : -1;
    std::reverse(tour.rbegin(), std::find(tour.rbegin(), tour.rend(), joint));
  }
  return tour;
}

// The word along a random path, and other letters from `rest` on the cells that are left.
inline Query planted(Size size, std::string word, std::string_view rest, Random& random) {
  Rows rows = random_rows(size, rest, random);
  const std::vector<Cell> tour = random_tour(size, random);
  for (std::size_t i = 0; i < word.size(); ++i) rows[tour[i].row][tour[i].col] = word[i];
  return {std::move(rows), std::move(word)};
}

}  // namespace gridwalk::search
