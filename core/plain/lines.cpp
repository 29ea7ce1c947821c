#include <string>

#include "core/plain/solvers.h"
#include "core/plain/steps.h"
#include "core/stop_token.h"

namespace gridwalk::plain {
namespace {

bool spells(GridView board, Cell cell, Cell step, std::string_view word) {
  for (const char letter : word) {
    if (!is_inside(cell, board.size) || board.at(cell) != letter) return false;
    cell = moved(cell, step);
  }
  return true;
}

}  // namespace

void visit_lines(GridView board, std::string_view word, Directions directions,
                 const std::function<void(const Line&)>& visit) {
  if (word.empty()) return visit({});
  const int length = static_cast<int>(word.size());
  const bool is_palindrome = word == std::string(word.rbegin(), word.rend());
  for (Cell start; start.row < board.size.rows; ++start.row) {
    check_for_stop();
    for (start.col = 0; start.col < board.size.cols; ++start.col) {
      if (board.at(start) != word[0]) continue;
      for (int direction = 0; direction < 2 * kAxes; ++direction) {
        const bool is_repeat = is_palindrome && direction >= kAxes && directions[direction - kAxes];
        const bool counts = length == 1 ? direction == 0 : directions[direction] && !is_repeat;
        if (counts && spells(board, start, kLineSteps[direction], word))
          visit({start, direction, length});
      }
    }
  }
}

}  // namespace gridwalk::plain
