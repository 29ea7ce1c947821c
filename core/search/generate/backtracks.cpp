#include "core/search/generate/backtracks.h"

#include <vector>

#include "core/search/directions.h"

namespace gridwalk::generate {

std::uint64_t count_backtracks(GridView board, std::string_view word, Neighbours neighbours) {
  constexpr std::int16_t kBlank = -1000;  // no letter: the frame, and the cells of the path
  const int stride = board.size.cols + 1;
  std::vector<std::int16_t> cells(static_cast<std::size_t>(board.size.rows + 2) * stride + 1,
                                  kBlank);
  const auto code = [](char letter) -> std::int16_t { return static_cast<unsigned char>(letter); };
  for (int row = 0; row < board.size.rows; ++row) {
    for (int col = 0; col < board.size.cols; ++col)
      cells[(row + 1) * stride + col + 1] = code(board.at({row, col}));
  }

  struct Step {
    int place;
    std::size_t letter;
  };
  std::vector<Step> waiting;
  std::vector<int> path;
  std::uint64_t dead_ends = 0;
  std::uint64_t steps = 0;
  for (int start = 0; start < std::ssize(cells) && word.size() > 1; ++start) {
    if (cells[start] == code(word[0])) waiting.push_back({start, 0});
    while (!waiting.empty()) {
      if (++steps > kMostBacktrackSteps) return dead_ends;
      const auto [place, letter] = waiting.back();
      waiting.pop_back();
      if (letter + 1 == word.size()) continue;
      for (; path.size() > letter; path.pop_back())
        cells[path.back()] = code(word[path.size() - 1]);
      cells[path.emplace_back(place)] = kBlank;
      const std::size_t before = waiting.size();
      for (int direction = 0; direction < static_cast<int>(neighbours); ++direction) {
        const int next =
            place + search::kMoves[direction].row * stride + search::kMoves[direction].col;
        if (cells[next] == code(word[letter + 1])) waiting.push_back({next, letter + 1});
      }
      dead_ends += waiting.size() == before ? 1 : 0;
    }
    for (; !path.empty(); path.pop_back()) cells[path.back()] = code(word[path.size() - 1]);
  }
  return dead_ends;
}

}  // namespace gridwalk::generate
