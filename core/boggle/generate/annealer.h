// Looks for the best Boggle boards of a size by simulated annealing. One Annealer a thread; it
// borrows the request. A run depends only on the request and the Random.
#pragma once

#include <cstdint>
#include <set>
#include <vector>

#include "core/boggle/generate/roll.h"
#include "core/boggle/solver.h"

namespace gridwalk::generate {

struct AnnealRequest {
  Tray tray;
  Palette palette;
  bool count_words = false;  // and not points
  std::size_t top = 1;
  std::uint64_t stop_at = UINT64_MAX;
};

// The best boards so far, no two alike under rotation or reflection.
class Leaderboard {
 public:
  struct Entry {
    std::uint64_t value;
    std::vector<Face> faces;

    bool operator<(const Entry& other) const {
      return value != other.value ? value > other.value : faces < other.faces;
    }
  };

  Leaderboard(const Tray& tray, std::size_t places);

  void offer(std::uint64_t value, const std::vector<Face>& faces);
  std::uint64_t best_value() const { return entries_.empty() ? 0 : entries_.begin()->value; }
  bool reached(std::uint64_t value) const { return !entries_.empty() && best_value() >= value; }

  // Best first.
  const std::set<Entry>& entries() const { return entries_; }

 private:
  Size size_;
  std::vector<int> symmetries_;  // those that leave the holes where they are
  std::size_t places_;
  std::set<Entry> entries_;
};

class Annealer {
 public:
  Annealer(const AnnealRequest& request, Kernel kernel);

  // What a run takes to cool properly.
  static std::uint64_t full_run(const Tray& tray);

  // Solves at most `evaluations` boards. Ends early at request.stop_at. If it is asked to stop,
  // it gives the best so far.
  Leaderboard run(Random& random, std::uint64_t evaluations);

 private:
  // Chains cool side by side, so that the kernel always has a group of boards.
  struct Chain {
    Roll roll;
    std::uint64_t value = 0;
    Roll proposal;
  };

  void duel(std::size_t chains, Random& random);

  const AnnealRequest& request_;
  Placement placement_;
  boggle::Solver solver_;
  std::vector<Chain> chains_;
  std::vector<boggle::Board> boards_;
  std::vector<boggle::Answer> answers_;
};

}  // namespace gridwalk::generate
