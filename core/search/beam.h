// Breadth-first search that keeps the most promising paths of each length. Paths that end on the
// same cell and cover the same cells count once, so on a narrow board it often keeps them all,
// and then proves absence too. Owns its scratch; one a thread.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/search/budget.h"
#include "core/search/candidates.h"
#include "core/search/cut_vertices.h"
#include "core/search/odds.h"

namespace gridwalk::search {

class Beam {
 public:
  // `cuts` and `odds` are prepared for the candidates. The beam is as wide as the budget allows.
  Verdict run(const Candidates& candidates, CutVertices& cuts, const Odds& odds, Budget& budget);

  // After kFound.
  std::span<const Node> path() const { return path_; }

 private:
  struct Link {
    Node head;
    int parent;  // in `links_`
  };

  // A path of the current length. Its free cells are the set of the same index in `free_`.
  struct Path {
    std::uint64_t hash;  // of the cells that it covers
    int link;
    int cut_edges;  // edges between live cells that it has made unusable
  };

  struct Extension {
    std::int64_t score;
    std::uint64_t key;  // equal for extensions with the same head and cells
    int path;
    Node to;
    int cut_edges;
  };

  ConstNodeSet free_cells(int path) const { return {&free_[path * words_], words_}; }
  void start(const Odds& odds);
  void load_scores(const Odds& odds, int position);
  void list_extensions(int position, Budget& budget);
  bool keep_best(int position, CutVertices& cuts, Budget& budget);
  void keep_if_hopeful(const Extension& extension, int position, CutVertices& cuts, Budget& budget);
  void trace_back();

  const Candidates* candidates_ = nullptr;
  std::size_t words_ = 0;
  std::vector<Link> links_;
  std::vector<Path> paths_;
  std::vector<Path> next_paths_;
  std::vector<std::uint64_t> free_;
  std::vector<std::uint64_t> next_free_;
  std::vector<Extension> extensions_;
  std::vector<int> onward_score_;  // by node
  std::vector<int> free_score_;    // by node
  std::vector<Node> path_;
};

}  // namespace gridwalk::search
