// One text for a board and all its rotations and reflections.
#include "core/symmetry.h"
#include "engine/puzzles/generating/generator.h"
#include "engine/records/record/cells.h"

namespace gridwalk {
namespace {

template <typename T>
std::string least_text(const Arrangement<T>& board) {
  const auto [rows, cols] = std::minmax(board.size.rows, board.size.cols);
  const Arrangement<T> least = least_image(board, {rows, cols});
  std::string text;
  for (std::size_t i = 0; i < least.cells.size(); ++i) {
    if (i > 0 && i % cols == 0) text += '/';
    text += least.cells[i];
  }
  return rows == 1 ? text + '/' : text;
}

}  // namespace

std::string canonical_board(std::string_view board, Size size, const CellSyntax& syntax) {
  if (board.size() == GridView{nullptr, size}.length()) {
    Arrangement<char> bytes{size, {board.begin(), board.end()}};
    std::erase(bytes.cells, '/');
    return least_text(bytes);
  }
  Arrangement<std::string_view> cells{size, {}};
  while (!board.empty()) {
    std::string_view row = take_row(board);
    while (!row.empty()) {
      const char* const start = row.data();
      take_cell(row, syntax);
      cells.cells.emplace_back(start, row.data());
    }
  }
  return least_text(cells);
}

}  // namespace gridwalk
