// Decides a hard word inside one window: the tests that need no search, then rounds of dives and
// beams from either end, each round with more steps. Owns its scratch; one a thread.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "core/random.h"
#include "core/search/beam.h"
#include "core/search/budget.h"
#include "core/search/candidates.h"
#include "core/search/crossings.h"
#include "core/search/cut_vertices.h"
#include "core/search/dive.h"
#include "core/search/hubs.h"
#include "core/search/odds.h"
#include "core/search/reachability.h"
#include "core/search/window.h"

namespace gridwalk::search {

class WindowSearch {
 public:
  // The word has a letter. `path` is empty, and is filled for kFound.
  Verdict find(const Window& window, std::string_view word, Budget& budget,
               std::vector<Cell>& path);

 private:
  Verdict run_round(Candidates& candidates, Budget& budget, std::vector<Cell>& path);
  bool refute(Candidates& candidates, Budget& budget);
  Verdict dive(Candidates& candidates, Budget& budget, std::vector<Cell>& path);
  Verdict sweep_beam(const Candidates& candidates, Budget& budget, std::vector<Cell>& path);

  std::array<Candidates, 2> by_first_colour_;
  Reachability reachability_;
  Crossings crossings_;
  Hubs hubs_;
  CutVertices cuts_;
  Dive dive_;
  Odds odds_;
  Beam beam_;
  Random random_{0};
};

}  // namespace gridwalk::search
