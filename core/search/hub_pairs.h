// The test of rooms that hang between two hubs. A path passes each hub once, so it falls into at
// most three stretches: in the room of its start, in one other, and in the room of its end. Those
// rooms must be large enough. Owns its scratch; one a thread.
#pragma once

#include <cstdint>
#include <vector>

#include "core/search/budget.h"
#include "core/search/candidates.h"

namespace gridwalk::search {

class HubPairs {
 public:
  // True only if the word is absent. Tries pairs while the budget lasts.
  bool refute(const Candidates& candidates, Budget& budget);

 private:
  struct Room {
    int cells = 0;
    bool may_start = false;
    bool may_end = false;
  };

  bool split_into_rooms(const Candidates& candidates, Node hub, Node other_hub);
  void add_room(const Candidates& candidates, int cells);
  int most_cells_in_three_stretches() const;

  std::vector<Node> hubs_;
  std::vector<Room> rooms_;
  std::vector<Node> group_;
  std::vector<std::uint64_t> unseen_;
};

}  // namespace gridwalk::search
