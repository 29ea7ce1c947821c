#include "core/search/window_search.h"

#include <algorithm>

namespace gridwalk::search {
namespace {

// The first round can pay for a few passes of narrowing and a dive the length of the word.
constexpr std::uint64_t kFirstRoundPasses = 128;
constexpr std::uint64_t kLeastRoundSteps = 20'000;
constexpr std::uint64_t kRoundGrowth = 3;

// A stage may use one part in this many of what is left of its round; the beam gets the rest.
constexpr std::uint64_t kRefuteShare = 3;
constexpr std::uint64_t kDiveShare = 6;
constexpr std::uint64_t kOddsShare = 3;

// A beam's memory grows with its steps, so a larger budget goes to the dives.
constexpr std::uint64_t kMostBeamSteps = 1 << 29;

void write_path(const Candidates& candidates, std::span<const Node> nodes,
                std::vector<Cell>& path) {
  for (const Node node : nodes) path.push_back(candidates.window().cell(node));
  if (candidates.is_reversed()) std::reverse(path.begin(), path.end());
}

}  // namespace

Verdict WindowSearch::find(const Window& window, std::string_view word, Budget& budget,
                           std::vector<Cell>& path) {
  random_ = Random(0);
  std::array is_open{true, !window.has_diagonals()};
  for (const int colour : {0, 1}) {
    if (is_open[colour]) by_first_colour_[colour].assign(window, word, colour, budget);
  }
  std::uint64_t steps = kLeastRoundSteps + kFirstRoundPasses * by_first_colour_[0].pass_cost();
  for (; !budget.spent(); steps *= kRoundGrowth) {
    // One wide beam finds more than two narrow ones, so the last round takes all that is left.
    const std::uint64_t left_for_each = (budget.left() - 1) / (is_open[0] + is_open[1]) + 1;
    if (steps > left_for_each / kRoundGrowth) steps = left_for_each;
    for (const int colour : {0, 1}) {
      if (!is_open[colour]) continue;
      Candidates& candidates = by_first_colour_[colour];
      const Verdict verdict =
          budget.lend(steps, [&](Budget& share) { return run_round(candidates, share, path); });
      if (verdict == Verdict::kFound) return verdict;
      is_open[colour] = verdict == Verdict::kUndecided;
      candidates.reverse();
    }
    if (!is_open[0] && !is_open[1]) return Verdict::kAbsent;
  }
  return Verdict::kUndecided;
}

Verdict WindowSearch::run_round(Candidates& candidates, Budget& budget, std::vector<Cell>& path) {
  if (budget.lend(budget.left() / kRefuteShare,
                  [&](Budget& share) { return refute(candidates, share); })) {
    return Verdict::kAbsent;
  }
  cuts_.prepare(candidates, budget);
  Verdict verdict = budget.lend(budget.left() / kDiveShare,
                                [&](Budget& share) { return dive(candidates, share, path); });
  if (verdict != Verdict::kUndecided) return verdict;
  verdict = budget.lend(kMostBeamSteps,
                        [&](Budget& share) { return sweep_beam(candidates, share, path); });
  if (verdict != Verdict::kUndecided || budget.spent()) return verdict;
  return dive(candidates, budget, path);
}

// The tests that need no search.
bool WindowSearch::refute(Candidates& candidates, Budget& budget) {
  if (!candidates.narrow(budget)) return true;
  const bool lost_a_group = reachability_.remove_poor_groups(candidates, budget);
  if (lost_a_group && !candidates.narrow(budget)) return true;
  return crossings_.refute(candidates, budget) || hubs_.refute(candidates, budget);
}

Verdict WindowSearch::dive(Candidates& candidates, Budget& budget, std::vector<Cell>& path) {
  const Verdict verdict = dive_.run(candidates, cuts_, random_, budget);
  if (verdict == Verdict::kFound) write_path(candidates, dive_.path(), path);
  return verdict;
}

Verdict WindowSearch::sweep_beam(const Candidates& candidates, Budget& budget,
                                 std::vector<Cell>& path) {
  const bool has_odds = budget.lend(
      budget.left() / kOddsShare, [&](Budget& share) { return odds_.estimate(candidates, share); });
  if (!has_odds) return Verdict::kUndecided;
  const Verdict verdict = beam_.run(candidates, cuts_, odds_, budget);
  if (verdict == Verdict::kFound) write_path(candidates, beam_.path(), path);
  return verdict;
}

}  // namespace gridwalk::search
