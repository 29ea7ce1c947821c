// Estimates how likely each candidate is, by belief propagation. It only steers the beam search and
// never rules anything out. Owns its tables; one a thread.
//
// Passes forward and back along the word weigh all walks that do not turn straight back. Each cell
// then lowers its weight for a position by how much the other positions want it, and the passes
// repeat. Only the four IEEE operations are used, so the estimates are the same on every machine,
// provided that the compiler does not fuse them (-ffp-contract=off).
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/search/budget.h"
#include "core/search/candidates.h"

namespace gridwalk::search {

class Odds {
 public:
  // One cell for one position.
  struct Placement {
    Node node;
    float weight = 1;     // what the cell offers this position
    float demand = 0;     // how much this position wants the cell
    float onward = 1;     // the weight of the walks from here to the end of the word
    float later_use = 1;  // the weight of leaving the cell free after this position
  };

  // Works while the budget lasts. False if it cannot pay for a useful number of passes.
  bool estimate(const Candidates& candidates, Budget& budget);

  std::span<const Placement> at(int position) const {
    return std::span(placements_)
        .subspan(first_[position], first_[position + 1] - first_[position]);
  }

  // The weight of leaving a cell free before the first position.
  float any_use(Node node) const { return use_[node]; }

 private:
  bool list_placements(std::uint64_t most);
  template <int kDirections>
  void pass_forward();
  template <int kDirections>
  void pass_backward();
  template <int kDirections>
  std::array<float, kDirections> arrivals(Node node) const;
  template <int kDirections>
  std::array<float, kDirections> send_on(const Placement& placement,
                                         const std::array<float, kDirections>& arriving);
  void begin_pass();
  void finish_position(int position);
  void update_demand(int position);
  void update_weights();
  void update_idleness();

  const Candidates* candidates_ = nullptr;
  std::vector<Placement> placements_;
  std::vector<std::size_t> first_;  // by position

  // The weights of the walks that leave a node in each direction, for one position.
  struct Front {
    std::vector<float> walks;
    float total = 0;
    std::span<const Placement> placements;
  };
  Front done_;
  Front in_hand_;
  std::vector<float> from_start_;  // the same by placement and direction, kept from the way forward
  std::vector<double> beliefs_;    // for the position in hand: the weight of the walks through each

  std::vector<double> use_;  // by node
  std::array<int, Window::kKinds> spare_{};
  std::array<double, Window::kKinds> idleness_{};  // the weight of leaving a cell unused
};

}  // namespace gridwalk::search
