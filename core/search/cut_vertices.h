// The test of cut vertices and dead ends: can a path that stands here still be finished?
//
// The free cells fall into blocks that meet at cut vertices, and a path that leaves a block never
// returns. So the rest of the word lies along one chain of blocks, which must be long enough, hold
// every cell that the word cannot do without, and reach a cell for the last letter. A dead end is
// a block of its own. Borrows the candidates and owns its scratch; one a thread.
#pragma once

#include <cstdint>
#include <vector>

#include "core/search/budget.h"
#include "core/search/candidates.h"

namespace gridwalk::search {

class CutVertices {
 public:
  // Call again after the candidates are narrowed or reversed.
  void prepare(const Candidates& candidates, Budget& budget);

  // False only if no solution has `head` at `position` and the later positions among `free`.
  bool can_finish(Node head, int position, ConstNodeSet free, Budget& budget);

 private:
  // A chain is worth 1 for each move and kRequired for each required cell, so that one comparison
  // checks both.
  using Worth = std::int64_t;
  static constexpr Worth kRequired = Worth{1} << 32;
  static constexpr Worth kNoChain = -(Worth{1} << 62);

  struct Visit {
    Node node;
    int direction;
    int lowest_order;  // the earliest visit that the subtree has an edge to
  };

  void mark_required(const Candidates& candidates);
  Worth open_free_cells(int position, ConstNodeSet free);
  int find_blocks(Node head);
  void close_block(Node entry, Node first_inside);

  const Candidates* candidates_ = nullptr;

  // By node.
  std::vector<int> last_position_;
  std::vector<std::uint8_t> required_;
  std::vector<int> order_;
  std::vector<Worth> best_chain_;

  std::vector<Visit> visits_;
  std::vector<Node> open_nodes_;  // visited, and in no finished block
  std::vector<std::uint64_t> unplaced_;
};

}  // namespace gridwalk::search
