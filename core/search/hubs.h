// The test of rooms that meet only at one or two hubs. A path passes each hub once, so it visits
// the room of its start, the room of its end and, between two hubs, one other. Those rooms must be
// large enough. Owns its scratch; one a thread.
#pragma once

#include <cstdint>
#include <vector>

#include "core/search/budget.h"
#include "core/search/candidates.h"

namespace gridwalk::search {

class Hubs {
 public:
  // True only if the word is absent. Tries hubs and pairs of them while the budget lasts.
  bool refute(const Candidates& candidates, Budget& budget);

 private:
  struct Room {
    int cells = 0;
    bool may_start = false;
    bool may_end = false;
  };

  bool split_into_rooms(const Candidates& candidates, Node hub, Node other_hub);
  void add_room(const Candidates& candidates, int cells);
  int longest_path(bool two_hubs) const;

  std::vector<Node> hubs_;
  std::vector<Room> rooms_;
  std::vector<Node> group_;
  std::vector<std::uint64_t> unseen_;
};

}  // namespace gridwalk::search
