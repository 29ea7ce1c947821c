// The test of what is reachable: a path stays in one connected group of live cells, so the group
// needs enough cells of each letter and chessboard colour. Owns its scratch; one a thread.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/search/budget.h"
#include "core/search/candidates.h"

namespace gridwalk::search {

class Reachability {
 public:
  // Removes the groups that cannot supply the word. Returns whether there were any.
  bool remove_poor_groups(Candidates& candidates, Budget& budget);

 private:
  int positions_supplied_by_group(const Window& window);

  std::array<int, Window::kKinds> needed_{};
  std::vector<std::uint64_t> unseen_;
  std::vector<std::uint64_t> poor_;
  std::vector<Node> group_;
};

}  // namespace gridwalk::search
