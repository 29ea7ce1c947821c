// The narrowed candidates of a word on a whole board, for testing one expensive test by itself.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/search/budget.h"
#include "core/search/candidates.h"
#include "core/search/window.h"
#include "tests/core/search/boards.h"

namespace gridwalk::search {

struct Narrowed {
  // Only paths that begin on the colour of `start` are considered.
  Narrowed(const Rows& rows, std::string_view word, Cell start = {},
           Neighbours neighbours = Neighbours::kFour) {
    const TestBoard board(rows);
    window.assign(board.view(), {{}, board.view().size}, neighbours);
    candidates.assign(window, word, window.colour(node(start)), budget);
    possible = candidates.narrow(budget);
  }
  Narrowed(const Narrowed&) = delete;  // The candidates point to the window.

  Node node(Cell cell) const { return (cell.row + 1) * window.stride() + cell.col + 1; }

  std::vector<Cell> cells(std::span<const Node> nodes) const {
    std::vector<Cell> result;
    for (const Node each : nodes) result.push_back(window.cell(each));
    return result;
  }

  std::vector<Cell> cells_at(int position) const {
    std::vector<Node> nodes;
    for_each_node(candidates.at(position), [&](Node each) { nodes.push_back(each); });
    return cells(nodes);
  }

  Budget budget{10'000'000};
  Window window;
  Candidates candidates;
  bool possible;
};

}  // namespace gridwalk::search
