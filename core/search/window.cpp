#include "core/search/window.h"

#include "core/search/directions.h"

namespace gridwalk::search {

void Window::assign(GridView board, Rectangle part, Neighbours neighbours) {
  corner_ = part.corner;
  stride_ = (part.size.cols + 1) | 1;
  directions_ = static_cast<std::size_t>(neighbours);
  for (std::size_t d = 0; d < directions_; ++d) {
    offsets_[d] = kMoves[d].row * stride_ + kMoves[d].col;
  }
  letters_.assign((part.size.rows + 2) * stride_ + 1, 0);
  cells_.assign((letters_.size() + 63) / 64, 0);
  for (int row = 0; row < part.size.rows; ++row) {
    for (int col = 0; col < part.size.cols; ++col) {
      const Node node = (row + 1) * stride_ + col + 1;
      letters_[node] = board.at({corner_.row + row, corner_.col + col});
      add_node(cells_, node);
    }
  }
}

void Window::take_group(Node seed, NodeSet set, std::vector<Node>& group) const {
  group.assign(1, seed);
  remove_node(set, seed);
  for (std::size_t next = 0; next < group.size(); ++next) {
    for (const int offset : offsets()) {
      const Node neighbour = group[next] + offset;
      if (!contains(set, neighbour)) continue;
      remove_node(set, neighbour);
      group.push_back(neighbour);
    }
  }
}

}  // namespace gridwalk::search
