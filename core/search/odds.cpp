#include "core/search/odds.h"

#include <algorithm>
#include <utility>

namespace gridwalk::search {
namespace {

constexpr int kFewestPasses = 8;
constexpr int kMostPasses = 60;
constexpr std::uint64_t kMostPlacements = 1 << 21;

// Exact belief propagation leaves out all of a message's own echo and takes each new value whole.
// On a grid that oscillates; these gentler shares were tuned on planted paths.
constexpr double kEchoRemoved = 0.9;
constexpr double kNewDemandShare = 0.3;

// Bounds that keep every weight positive and finite, even when the word is absent.
constexpr float kLeastWalks = 1e-12F;
constexpr double kLeastDemand = 1e-9;
constexpr double kMostDemand = 1e9;
constexpr double kLeastSpare = 0.01;

}  // namespace

bool Odds::estimate(const Candidates& candidates, Budget& budget) {
  candidates_ = &candidates;
  const Window& window = candidates.window();
  const std::uint64_t steps_per_placement = 2 * window.offsets().size();
  const bool affordable = list_placements(
      std::min(kMostPlacements, budget.left() / steps_per_placement / kFewestPasses));
  budget.charge(placements_.size() + candidates.pass_cost());
  if (!affordable) return false;

  from_start_.resize(placements_.size() * window.offsets().size());
  spare_ = candidates.count_spare_cells();
  idleness_.fill(1);
  int passes = 0;
  do {
    window.has_diagonals() ? pass_forward<8>() : pass_forward<4>();
    window.has_diagonals() ? pass_backward<8>() : pass_backward<4>();
    update_weights();
    update_idleness();
    budget.charge(placements_.size() * steps_per_placement + 2 * window.nodes() + Window::kKinds);
  } while (++passes < kMostPasses && !budget.spent());
  return true;
}

bool Odds::list_placements(std::uint64_t most) {
  placements_.clear();
  first_.assign(1, 0);
  for (int position = 0; position < candidates_->length(); ++position) {
    for_each_node(candidates_->at(position), [&](Node node) { placements_.push_back({node}); });
    first_.push_back(placements_.size());
    if (placements_.size() > most) return false;
  }
  return true;
}

template <int kDirections>
void Odds::pass_forward() {
  begin_pass();
  for (int position = 0; position < candidates_->length(); ++position) {
    for (std::size_t i = first_[position]; i < first_[position + 1]; ++i) {
      const Placement& placement = placements_[i];
      const auto leaving = send_on<kDirections>(placement, arrivals<kDirections>(placement.node));
      std::ranges::copy(leaving, &from_start_[i * kDirections]);
    }
    finish_position(position);
  }
}

template <int kDirections>
void Odds::pass_backward() {
  begin_pass();
  for (int position = candidates_->length() - 1; position >= 0; --position) {
    beliefs_.clear();
    for (std::size_t i = first_[position]; i < first_[position + 1]; ++i) {
      Placement& placement = placements_[i];
      const auto arriving = arrivals<kDirections>(placement.node);
      placement.onward = send_on<kDirections>(placement, arriving)[0] + arriving[0];
      double belief = 0;
      for (int d = 0; d < kDirections; ++d) {
        belief += double{from_start_[i * kDirections + d]} * (arriving[d] + kLeastWalks);
      }
      beliefs_.push_back(belief);
    }
    update_demand(position);
    finish_position(position);
  }
}

// The walks that come from each neighbour, as shares of all those at the position just done.
template <int kDirections>
std::array<float, kDirections> Odds::arrivals(Node node) const {
  const std::span<const int> offsets = candidates_->window().offsets();
  std::array<float, kDirections> arriving;
  for (int d = 0; d < kDirections; ++d) {
    arriving[d] = done_.walks[(node + offsets[d]) * kDirections + (d ^ 1)];
  }
  for (float& walks : arriving) walks /= done_.total;
  return arriving;
}

// Sends to each neighbour the walks that came from the others, and returns them unweighted. Two
// running sums, since subtracting from the total would round a small rest away.
template <int kDirections>
std::array<float, kDirections> Odds::send_on(const Placement& placement,
                                             const std::array<float, kDirections>& arriving) {
  std::array<float, kDirections> leaving;
  float before = kLeastWalks;
  for (int d = 0; d < kDirections; before += arriving[d++]) leaving[d] = before;
  float after = 0;
  for (int d = kDirections - 1; d >= 0; after += arriving[d--]) leaving[d] += after;
  const float weight = placement.weight;
  float* walks = &in_hand_.walks[placement.node * kDirections];
  for (int d = 0; d < kDirections; ++d) walks[d] = leaving[d] * weight;
  in_hand_.total += before * weight;
  return leaving;
}

void Odds::begin_pass() {
  const Window& window = candidates_->window();
  for (Front* front : {&done_, &in_hand_}) {
    front->walks.assign(window.nodes() * window.offsets().size(), 0);
    front->placements = {};
  }
  done_.total = 1;
  in_hand_.total = 0;
}

void Odds::finish_position(int position) {
  const std::size_t directions = candidates_->window().offsets().size();
  for (const Placement& placement : done_.placements) {
    std::fill_n(&done_.walks[placement.node * directions], directions, 0);
  }
  done_.total = 0;
  in_hand_.placements = at(position);
  std::swap(done_, in_hand_);
}

// A position wants a cell by the odds of the walks through it against its other walks.
void Odds::update_demand(int position) {
  Placement* placements = &placements_[first_[position]];
  double total = 0;
  for (std::size_t i = 0; i < beliefs_.size(); ++i) total += beliefs_[i] * placements[i].weight;
  for (std::size_t i = 0; i < beliefs_.size(); ++i) {
    const double others = total - kEchoRemoved * beliefs_[i] * placements[i].weight;
    const double demand = std::clamp(beliefs_[i] / others, kLeastDemand, kMostDemand);
    placements[i].demand += kNewDemandShare * (demand - placements[i].demand);
  }
}

// A cell offers a position less, the more its other uses are wanted; staying idle is one of them.
void Odds::update_weights() {
  const Window& window = candidates_->window();
  use_.resize(window.nodes());
  for_each_node(candidates_->live(), [&](Node node) { use_[node] = idleness_[window.kind(node)]; });
  for (std::size_t i = placements_.size(); i > 0; --i) {
    Placement& placement = placements_[i - 1];
    placement.later_use = use_[placement.node];
    use_[placement.node] += placement.demand;
  }
  for (Placement& placement : placements_) {
    placement.weight = 1 / (use_[placement.node] - kEchoRemoved * placement.demand);
  }
}

// Sets the weight of idleness so that each kind is expected to leave just its spare cells idle.
void Odds::update_idleness() {
  const Window& window = candidates_->window();
  std::array<double, Window::kKinds> shares{};
  for_each_node(candidates_->live(),
                [&](Node node) { shares[window.kind(node)] += 1 / use_[node]; });
  for (int kind = 0; kind < Window::kKinds; ++kind) {
    if (shares[kind] == 0) continue;
    idleness_[kind] = std::max<double>(spare_[kind], kLeastSpare) / shares[kind];
  }
}

}  // namespace gridwalk::search
