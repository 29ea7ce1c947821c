#include "tests/reference/search_reference.h"

#include <algorithm>
#include <cstdlib>
#include <set>

namespace gridwalk::reference {
namespace {

bool cell_holds(const std::vector<std::string>& rows, Cell cell, char letter) {
  return cell.row >= 0 && cell.row < std::ssize(rows) && cell.col >= 0 &&
         cell.col < std::ssize(rows[cell.row]) && rows[cell.row][cell.col] == letter;
}

bool cells_touch(Cell a, Cell b, Neighbours neighbours) {
  const int down = std::abs(a.row - b.row);
  const int across = std::abs(a.col - b.col);
  return (neighbours == Neighbours::kFour ? down + across : std::max(down, across)) == 1;
}

struct PathCounter {
  const std::vector<std::string>& rows;
  std::string_view word;
  Neighbours neighbours;
  std::size_t enough;
  std::vector<Cell> path{};
  std::size_t found = 0;

  void extend(Cell cell) {
    if (found == enough || !cell_holds(rows, cell, word[path.size()])) return;
    if (std::find(path.begin(), path.end(), cell) != path.end()) return;
    if (path.size() + 1 == word.size()) {
      ++found;
      return;
    }
    path.push_back(cell);
    for (int row = cell.row - 1; row <= cell.row + 1; ++row) {
      for (int col = cell.col - 1; col <= cell.col + 1; ++col) {
        if (cells_touch(cell, {row, col}, neighbours)) extend({row, col});
      }
    }
    path.pop_back();
  }

  std::size_t count() {
    if (word.empty()) return 1;
    for (int row = 0; row < std::ssize(rows); ++row) {
      for (int col = 0; col < std::ssize(rows[row]); ++col) extend({row, col});
    }
    return found;
  }
};

}  // namespace

bool word_on_board(const std::vector<std::string>& rows, std::string_view word,
                   Neighbours neighbours) {
  return PathCounter{rows, word, neighbours, 1}.count() == 1;
}

bool is_legal_path(const std::vector<std::string>& rows, std::string_view word,
                   std::span<const Cell> path, Neighbours neighbours) {
  if (path.size() != word.size()) return false;
  for (std::size_t i = 0; i < path.size(); ++i) {
    if (!cell_holds(rows, path[i], word[i])) return false;
    if (i > 0 && !cells_touch(path[i - 1], path[i], neighbours)) return false;
  }
  return std::set<Cell>(path.begin(), path.end()).size() == path.size();
}

std::size_t count_paths(const std::vector<std::string>& rows, std::string_view word,
                        Neighbours neighbours) {
  return PathCounter{rows, word, neighbours, SIZE_MAX}.count();
}

}  // namespace gridwalk::reference
