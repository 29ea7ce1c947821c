#include "tests/reference/straight_reference.h"

#include <algorithm>

namespace gridwalk::reference {

std::set<Line> lines_that_show(const std::vector<std::vector<std::string>>& board,
                               const std::set<std::string>& words) {
  constexpr std::size_t kLongest = 20;
  const int rows = static_cast<int>(board.size());
  const int cols = static_cast<int>(board[0].size());
  std::set<Line> found;
  for (int way = 0; way < 9 * rows * cols; ++way) {
    const int down = way % 3 - 1;
    const int right = way / 3 % 3 - 1;
    if (down == 0 && right == 0) continue;
    Line line;
    std::string text;
    for (int row = way / 9 / cols, col = way / 9 % cols;
         row >= 0 && row < rows && col >= 0 && col < cols && line.size() < kLongest;
         row += down, col += right) {
      line.emplace_back(row, col);
      const std::size_t before = text.size();
      text += board[row][col];
      for (std::size_t start = 0; start < board[line[0].first][line[0].second].size(); ++start) {
        for (std::size_t end = std::max(before, start) + 1; end <= text.size(); ++end) {
          if (words.contains(text.substr(start, end - start))) found.insert(line);
        }
      }
    }
  }
  return found;
}

std::set<Line> lines_that_spell(const std::vector<std::string>& rows, const std::string& word,
                                const Line& steps) {
  std::set<Line> found;
  for (std::size_t first = 0; first < rows.size() * rows[0].size(); ++first) {
    for (const auto& [down, right] : steps) {
      Line line;
      for (std::size_t row = first / rows[0].size(), col = first % rows[0].size();
           line.size() < word.size() && row < rows.size() && col < rows[0].size() &&
           rows[row][col] == word[line.size()];
           row += down, col += right) {
        line.emplace_back(row, col);
      }
      if (line.size() == word.size() && !found.contains({line.rbegin(), line.rend()}))
        found.insert(line);
    }
  }
  return found;
}

}  // namespace gridwalk::reference
