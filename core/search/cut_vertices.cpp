#include "core/search/cut_vertices.h"

#include <algorithm>
#include <array>
#include <climits>

namespace gridwalk::search {
namespace {

// Values of `order_` besides the order of a visit. A blocked cell never lowers a minimum.
constexpr int kUnvisited = 0;
constexpr int kBlocked = INT_MAX;

}  // namespace

void CutVertices::prepare(const Candidates& candidates, Budget& budget) {
  candidates_ = &candidates;
  const Window& window = candidates.window();
  last_position_.assign(window.nodes(), -1);
  unplaced_.assign(window.cells().begin(), window.cells().end());
  for (int position = candidates.length() - 1; position >= 0; --position) {
    const ConstNodeSet set = candidates.at(position);
    for (std::size_t i = 0; i < set.size(); ++i) {
      const std::uint64_t placed = set[i] & unplaced_[i];
      unplaced_[i] ^= placed;
      for_each_node({&placed, 1}, [&](Node bit) { last_position_[i * 64 + bit] = position; });
    }
  }
  mark_required(candidates);
  best_chain_.resize(window.nodes());
  visits_.resize(window.nodes());
  budget.charge(candidates.pass_cost() + window.nodes());
}

bool CutVertices::can_finish(Node head, int position, ConstNodeSet free, Budget& budget) {
  const int moves = candidates_->length() - 1 - position;
  if (moves == 0) return true;
  const Worth needed = moves + open_free_cells(position, free);
  const int visited = find_blocks(head);
  const Window& window = candidates_->window();
  budget.charge(visited * window.offsets().size() + window.nodes() / 4);
  return best_chain_[head] >= needed;
}

// A cell is required if it is pinned, or if its kind has none to spare.
void CutVertices::mark_required(const Candidates& candidates) {
  const Window& window = candidates.window();
  const auto spare = candidates.count_spare_cells();
  required_.assign(window.nodes(), 0);
  for_each_node(candidates.live(),
                [&](Node node) { required_[node] = spare[window.kind(node)] <= 0; });
  for (const Candidates::Pin& pin : candidates.pins()) required_[pin.node] = 1;
}

// Unblocks the free cells that a later position may use. Returns the worth of the required ones.
CutVertices::Worth CutVertices::open_free_cells(int position, ConstNodeSet free) {
  order_.assign(last_position_.size(), kBlocked);
  int required = 0;
  for_each_node(free, [&](Node node) {
    order_[node] = last_position_[node] > position ? kUnvisited : kBlocked;
    required += required_[node];
  });
  return required * kRequired;
}

// Hopcroft and Tarjan's search for blocks, without recursion. Returns the cells that it visited.
int CutVertices::find_blocks(Node head) {
  const std::span<const int> offsets = candidates_->window().offsets();
  const int last = candidates_->length() - 1;
  int visited = 1;
  int depth = 0;
  Visit visit{head, 0, visited};
  order_[head] = visited;
  best_chain_[head] = kNoChain;
  while (true) {
    if (visit.direction < std::ssize(offsets)) {
      const Node next = visit.node + offsets[visit.direction++];
      if (order_[next] != kUnvisited) {
        visit.lowest_order = std::min(visit.lowest_order, order_[next]);
        continue;
      }
      order_[next] = ++visited;
      best_chain_[next] = last_position_[next] == last ? 0 : kNoChain;
      open_nodes_.push_back(next);
      visits_[depth++] = visit;
      visit = {next, 0, visited};
    } else {
      if (depth == 0) return visited;
      const Visit child = visit;
      visit = visits_[--depth];
      if (child.lowest_order >= order_[visit.node]) close_block(visit.node, child.node);
      visit.lowest_order = std::min(visit.lowest_order, child.lowest_order);
    }
  }
}

// Offers `entry` the best chain that runs through the block and on from one of its cells.
void CutVertices::close_block(Node entry, Node first_inside) {
  const Window& window = candidates_->window();
  // Index 0 is the entry's colour and 1 the other.
  std::array<int, 2> cells{};
  std::array<Worth, 2> onward{kNoChain, kNoChain};
  int required = 0;
  for (Node node = entry; node != first_inside; open_nodes_.pop_back()) {
    node = open_nodes_.back();
    const int side = window.colour(node ^ entry);
    ++cells[side];
    onward[side] = std::max(onward[side], best_chain_[node]);
    required += required_[node];
  }
  const int even_moves = window.has_diagonals() ? cells[0] : 2 * std::min(cells[0], cells[1]);
  const int odd_moves = 2 * std::min(cells[0], cells[1] - 1) + 1;
  const Worth best = std::max(onward[0] + even_moves, onward[1] + odd_moves);
  best_chain_[entry] = std::max(best_chain_[entry], best + required * kRequired);
}

}  // namespace gridwalk::search
