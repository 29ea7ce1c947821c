#include "core/search/reachability.h"

namespace gridwalk::search {

bool Reachability::remove_poor_groups(Candidates& candidates, Budget& budget) {
  const Window& window = candidates.window();
  needed_.fill(0);
  for (const int kind : candidates.kinds()) ++needed_[kind];
  unseen_.assign(candidates.live().begin(), candidates.live().end());
  poor_.assign(window.set_words(), 0);
  bool any_poor = false;
  for_each_node(candidates.live(), [&](Node seed) {
    if (!contains(unseen_, seed)) return;
    window.take_group(seed, unseen_, group_);
    budget.charge(group_.size() * window.offsets().size());
    if (positions_supplied_by_group(window) == candidates.length()) return;
    for (const Node node : group_) add_node(poor_, node);
    any_poor = true;
  });
  if (any_poor) candidates.remove(poor_);
  return any_poor;
}

int Reachability::positions_supplied_by_group(const Window& window) {
  int supplied = 0;
  for (const Node node : group_) supplied += needed_[window.kind(node)]-- > 0;
  for (const Node node : group_) ++needed_[window.kind(node)];
  return supplied;
}

}  // namespace gridwalk::search
