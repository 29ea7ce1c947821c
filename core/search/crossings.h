// The test of forced crossings. Without diagonal moves the board is planar, so when the ends of
// two stretches of the word are pinned alternately round one face (the border, or a wall), the
// stretches must share a cell. Owns its scratch; one a thread.
#pragma once

#include <cstdint>
#include <vector>

#include "core/search/budget.h"
#include "core/search/candidates.h"

namespace gridwalk::search {

class Crossings {
 public:
  // True only if the word is absent. Tries faces while the budget lasts.
  bool refute(const Candidates& candidates, Budget& budget);

 private:
  struct PinOnFace {
    int position;  // in the word
    int place;     // round the face
  };

  void trace_face(const Candidates& candidates, Node start, int start_heading, Budget& budget);
  bool stretches_alternate(Budget& budget);

  std::vector<int> pinned_position_;  // by node
  std::vector<std::uint8_t> traced_;  // by node: a bit for each heading that has been followed
  std::vector<PinOnFace> face_;
};

}  // namespace gridwalk::search
