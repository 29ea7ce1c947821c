#include "core/search/hubs.h"

#include <algorithm>

namespace gridwalk::search {
namespace {

// Whether three ways leave the cell that do not join right beside it. This only picks the cells
// worth a flood fill, so it may overlook diagonal moves.
bool is_hub(const Window& window, ConstNodeSet live, Node node) {
  int ways = 0;
  for (const int offset : window.offsets().first(4)) ways += contains(live, node + offset);
  for (const int across : {-1, 1}) {
    for (const int down : {-window.stride(), window.stride()}) {
      ways -= contains(live, node + across) && contains(live, node + down) &&
              contains(live, node + across + down);
    }
  }
  return ways >= 3;
}

}  // namespace

bool Hubs::refute(const Candidates& candidates, Budget& budget) {
  const Window& window = candidates.window();
  hubs_.clear();
  for_each_node(candidates.live(), [&](Node node) {
    if (is_hub(window, candidates.live(), node)) hubs_.push_back(node);
  });
  budget.charge(window.nodes());
  // A hub paired with itself is a single hub, and those come first.
  for (std::size_t gap = 0; gap < hubs_.size(); ++gap) {
    for (std::size_t i = 0; i + gap < hubs_.size(); ++i) {
      if (budget.spent()) return false;
      budget.charge(window.nodes() * window.offsets().size() / 2);
      if (!split_into_rooms(candidates, hubs_[i], hubs_[i + gap])) continue;
      if (longest_path(gap > 0) < candidates.length()) return true;
    }
  }
  return false;
}

// False if some live cells touch neither hub's rooms, so that a path could lie elsewhere.
bool Hubs::split_into_rooms(const Candidates& candidates, Node hub, Node other_hub) {
  unseen_.assign(candidates.live().begin(), candidates.live().end());
  remove_node(unseen_, hub);
  remove_node(unseen_, other_hub);
  rooms_.clear();
  // To start or end on a hub is to do so in an empty room.
  group_ = {hub, other_hub};
  add_room(candidates, 0);
  for (const Node door : {hub, other_hub}) {
    for (const int offset : candidates.window().offsets()) {
      if (!contains(unseen_, door + offset)) continue;
      candidates.window().take_group(door + offset, unseen_, group_);
      add_room(candidates, group_.size());
    }
  }
  return std::ranges::all_of(unseen_, [](std::uint64_t bits) { return bits == 0; });
}

void Hubs::add_room(const Candidates& candidates, int cells) {
  Room room{cells};
  for (const Node node : group_) {
    room.may_start |= contains(candidates.at(0), node);
    room.may_end |= contains(candidates.at(candidates.length() - 1), node);
  }
  rooms_.push_back(room);
}

int Hubs::longest_path(bool two_hubs) const {
  int most = 0;
  for (const Room& start : rooms_) {
    for (const Room& end : rooms_) {
      if (!start.may_start || !end.may_end) continue;
      const int at_ends = start.cells + (&end == &start ? 0 : end.cells);
      for (const Room& middle : rooms_) {
        const bool adds_cells = two_hubs && &middle != &start && &middle != &end;
        most = std::max(most, at_ends + (adds_cells ? middle.cells : 0));
      }
    }
  }
  return most + (two_hubs ? 2 : 1);
}

}  // namespace gridwalk::search
