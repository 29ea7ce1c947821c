#include "core/search/beam.h"

#include <algorithm>
#include <bit>
#include <tuple>

#include "core/random.h"

namespace gridwalk::search {
namespace {

constexpr int kScorePerBit = 256;

// Each edge left between free cells is taken to double the ways to finish, which favours paths that
// leave a compact space behind. This is shared among a cell's directions.
constexpr int kScoreOfAllEdges = 4 * kScorePerBit;

// The test of cut vertices is most of a path's cost; skipping it between buys a wider beam.
constexpr int kPositionsPerCutTest = 3;

constexpr std::uint64_t kStepsPerExtension = 30;

// A logarithm to within a tenth of a bit: a float's exponent and the top of its fraction.
int score_of(float weight) {
  return (std::bit_cast<std::int32_t>(weight) >> 15) - 127 * kScorePerBit;
}

}  // namespace

Verdict Beam::run(const Candidates& candidates, CutVertices& cuts, const Odds& odds,
                  Budget& budget) {
  candidates_ = &candidates;
  start(odds);
  bool kept_all = true;
  for (int position = 0; position < candidates.length(); ++position) {
    load_scores(odds, position);
    list_extensions(position, budget);
    const std::uint64_t fair_share = budget.left() / (candidates.length() - position);
    kept_all &=
        budget.lend(fair_share, [&](Budget& share) { return keep_best(position, cuts, share); });
    if (paths_.empty()) return kept_all ? Verdict::kAbsent : Verdict::kUndecided;
  }
  trace_back();
  return Verdict::kFound;
}

// The beam begins as one empty path.
void Beam::start(const Odds& odds) {
  const ConstNodeSet live = candidates_->live();
  words_ = live.size();
  onward_score_.resize(candidates_->window().nodes());
  free_score_.resize(candidates_->window().nodes());
  for_each_node(live, [&](Node node) { free_score_[node] = score_of(odds.any_use(node)); });
  links_.clear();
  paths_.assign(1, {.hash = 0, .link = -1, .cut_edges = 0});
  free_.assign(live.begin(), live.end());
}

void Beam::load_scores(const Odds& odds, int position) {
  for (const Odds::Placement& placement : odds.at(position)) {
    onward_score_[placement.node] = score_of(placement.onward);
    free_score_[placement.node] = score_of(placement.later_use);
  }
}

// A score estimates the logarithm of the ways to finish: the walks on from the head, how much the
// later positions want the cells that are still free, and the edges among them.
void Beam::list_extensions(int position, Budget& budget) {
  const Window& window = candidates_->window();
  const std::int64_t edge_score = kScoreOfAllEdges / window.offsets().size();
  extensions_.clear();
  for (int index = 0; index < std::ssize(paths_); ++index) {
    const Path& path = paths_[index];
    const ConstNodeSet free = free_cells(index);
    std::int64_t free_score = 0;
    for_each_node(free, [&](Node node) { free_score += free_score_[node]; });
    const auto offer = [&](Node to) {
      if (!contains(free, to) || !contains(candidates_->at(position), to)) return;
      const int cut_edges = path.cut_edges + window.count_neighbours(to, free);
      const std::int64_t score =
          onward_score_[to] + free_score - free_score_[to] - cut_edges * edge_score;
      extensions_.push_back({score, path.hash + 3 * scramble(to), index, to, cut_edges});
    };
    if (position == 0) {
      for_each_node(free, offer);
    } else {
      for (const int offset : window.offsets()) offer(links_[path.link].head + offset);
    }
  }
  budget.charge(extensions_.size() * kStepsPerExtension);
}

// Returns whether the budget lasted for every extension.
bool Beam::keep_best(int position, CutVertices& cuts, Budget& budget) {
  std::ranges::sort(extensions_, [](const Extension& a, const Extension& b) {
    return std::tie(b.score, a.key, a.path) < std::tie(a.score, b.key, b.path);
  });
  const auto same_state = [&](const Extension& a, const Extension& b) {
    return a.to == b.to && std::ranges::equal(free_cells(a.path), free_cells(b.path));
  };
  const auto end = std::unique(extensions_.begin(), extensions_.end(), same_state);
  next_paths_.clear();
  next_free_.clear();
  auto extension = extensions_.begin();
  for (; extension != end && !budget.spent(); ++extension) {
    keep_if_hopeful(*extension, position, cuts, budget);
  }
  paths_.swap(next_paths_);
  free_.swap(next_free_);
  return extension == end;
}

void Beam::keep_if_hopeful(const Extension& extension, int position, CutVertices& cuts,
                           Budget& budget) {
  const ConstNodeSet free_before = free_cells(extension.path);
  next_free_.insert(next_free_.end(), free_before.begin(), free_before.end());
  const NodeSet free = std::span(next_free_).last(words_);
  remove_node(free, extension.to);
  // Paid now, since scoring the free cells at the next position must limit the width at this one.
  budget.charge(kStepsPerExtension + candidates_->window().nodes() / 8);
  if (position % kPositionsPerCutTest == 0 &&
      !cuts.can_finish(extension.to, position, free, budget)) {
    next_free_.resize(next_free_.size() - words_);
    return;
  }
  const Path& parent = paths_[extension.path];
  const int link = links_.size();
  next_paths_.push_back({parent.hash + scramble(extension.to), link, extension.cut_edges});
  links_.push_back({extension.to, parent.link});
}

void Beam::trace_back() {
  path_.clear();
  for (int link = paths_[0].link; link >= 0; link = links_[link].parent) {
    path_.push_back(links_[link].head);
  }
  std::reverse(path_.begin(), path_.end());
}

}  // namespace gridwalk::search
