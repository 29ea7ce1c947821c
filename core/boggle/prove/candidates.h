// Scores the boards that a search could not rule out, and keeps those that reach the score. A
// search rounds points up and may count a word twice, so only the solver can tell.
#pragma once

#include <set>
#include <span>
#include <vector>

#include "core/boggle/generate/annealer.h"
#include "core/boggle/prove/classes/claim.h"
#include "core/boggle/solver.h"
#include "core/limits.h"

namespace gridwalk::prove {

struct FoundBoards {
  std::set<generate::Leaderboard::Entry> boards;  // each as the least of its images
  bool has_unscored_board = false;                // the solver failed on it
  std::size_t bytes_used = 0;

  // If so, the boards are not all there.
  bool is_cut_short() const { return has_unscored_board || boards.size() > kMaxProvedBoards; }
};

class Candidates {
 public:
  // Borrows the claim.
  Candidates(const Claim& claim, Kernel kernel);

  // `cells` has the place on the board of each letter.
  void add(const Letters& letters, std::span<const int> cells);

  bool is_cut_short() const { return found_.is_cut_short(); }

  // Those since the last call.
  FoundBoards take();

 private:
  void score();

  const Claim& claim_;
  boggle::Solver solver_;
  std::vector<std::vector<generate::Face>> waiting_;
  std::vector<boggle::Board> boards_;
  std::vector<boggle::Answer> answers_;
  FoundBoards found_;
};

}  // namespace gridwalk::prove
