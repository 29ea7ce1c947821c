// Solves a group of boards in passes, the cheapest first, so that a board that is not wanted never
// has its words listed. One a thread.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/boggle/solver.h"
#include "core/bounds.h"

namespace gridwalk::boggle {

// What a board must have to be kept.
struct BoardFilter {
  Bounds score;
  Bounds count;
  std::vector<WordId> words;  // all of them
  bool is_hinted = false;     // it then gets hints, which can fail as finding paths can

  bool bounds_anything() const { return score != Bounds{} || count != Bounds{}; }
};

class FilteredSolver {
 public:
  // The lexicon is the solver's. Both must outlive this.
  FilteredSolver(const Lexicon& lexicon, Solver& solver, BoardFilter filter)
      : lexicon_(lexicon), solver_(solver), filter_(std::move(filter)), tracer_(lexicon) {}

  // As Solver::solve, for one group. A board that scores under `bar` may be dropped too. Whether
  // a board fails does not depend on the bar.
  std::size_t solve(std::span<Board> boards, Detail detail, std::span<Answer> answers,
                    std::uint64_t bar, const std::function<bool()>& enough);

  // Of a board that was dropped, only the answer's `failure` means anything.
  bool dropped(std::size_t board) const { return dropped_[board]; }

 private:
  bool has_words(const Board& board, Answer& answer);
  std::size_t solve_kept(std::span<Board> boards, Detail detail, bool with_hints,
                         std::span<Answer> answers, const std::function<bool()>& enough);

  const Lexicon& lexicon_;
  Solver& solver_;
  BoardFilter filter_;
  Tracer tracer_;
  std::array<bool, Solver::kGroup> dropped_{};
  std::vector<std::size_t> kept_;
};

}  // namespace gridwalk::boggle
