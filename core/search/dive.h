// Depth-first search over the candidates, fewest exits first, with ties broken at random so that
// each restart differs. It runs untested until it is stuck, and then uses the cut vertices to find
// how far back it went wrong. Owns its scratch; one a thread.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/random.h"
#include "core/search/budget.h"
#include "core/search/candidates.h"
#include "core/search/cut_vertices.h"

namespace gridwalk::search {

class Dive {
 public:
  // `cuts` is prepared for the candidates. A start that fails is removed from them, so that no
  // restart repeats it.
  Verdict run(Candidates& candidates, CutVertices& cuts, Random& random, Budget& budget);

  // After kFound.
  std::span<const Node> path() const { return path_; }

 private:
  // The moves from one cell of the path that are still to be tried, best last.
  struct Moves {
    std::array<Node, 8> to;
    int count = 0;
  };

  Verdict run_from(Node start, Budget& budget);
  void advance(Node node);
  void retreat_to(std::size_t length);
  bool can_finish_prefix(std::size_t length, Budget& budget);
  void retreat_from_hopeless_prefix(Budget& budget);
  std::uint32_t rank(Node node);

  const Candidates* candidates_ = nullptr;
  CutVertices* cuts_ = nullptr;
  Random* random_ = nullptr;
  std::vector<std::uint64_t> starts_;  // the rank, then the node
  std::vector<Node> path_;
  std::vector<Moves> moves_;
  std::vector<std::uint64_t> free_;
  std::vector<std::uint64_t> free_after_prefix_;
};

}  // namespace gridwalk::search
