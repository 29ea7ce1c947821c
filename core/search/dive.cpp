#include "core/search/dive.h"

#include <algorithm>

namespace gridwalk::search {
namespace {

constexpr std::uint64_t kStepsPerAdvance = 8;

}  // namespace

Verdict Dive::run(Candidates& candidates, CutVertices& cuts, Random& random, Budget& budget) {
  candidates_ = &candidates;
  cuts_ = &cuts;
  random_ = &random;
  free_.assign(candidates.live().begin(), candidates.live().end());
  path_.clear();
  moves_.resize(candidates.length());
  starts_.clear();
  for_each_node(candidates.at(0),
                [&](Node node) { starts_.push_back(std::uint64_t{rank(node)} << 32 | node); });
  std::ranges::sort(starts_);
  budget.charge(starts_.size() * kStepsPerAdvance);
  for (const std::uint64_t ranked : starts_) {
    if (budget.spent()) return Verdict::kUndecided;
    const auto start = static_cast<Node>(ranked & UINT32_MAX);
    const Verdict verdict = run_from(start, budget);
    if (verdict != Verdict::kAbsent) return verdict;
    remove_node(candidates.at(0), start);
  }
  return Verdict::kAbsent;
}

Verdict Dive::run_from(Node start, Budget& budget) {
  advance(start);
  if (!can_finish_prefix(1, budget)) {
    retreat_to(0);
    return Verdict::kAbsent;
  }
  // Tests are spaced out while they find nothing, so that they never cost much more than the walk.
  std::uint64_t test_when_left = budget.left();
  while (std::ssize(path_) < candidates_->length()) {
    if (budget.spent()) return Verdict::kUndecided;
    Moves& moves = moves_[path_.size() - 1];
    if (moves.count > 0) {
      advance(moves.to[--moves.count]);
      budget.charge(kStepsPerAdvance);
      continue;
    }
    retreat_to(path_.size() - 1);
    if (!path_.empty() && budget.left() <= test_when_left) {
      const std::uint64_t left_before = budget.left();
      if (can_finish_prefix(path_.size(), budget)) {
        test_when_left = budget.left() - std::min(budget.left(), left_before - budget.left());
      } else {
        retreat_from_hopeless_prefix(budget);
      }
    }
    if (path_.empty()) return Verdict::kAbsent;
  }
  return Verdict::kFound;
}

void Dive::advance(Node node) {
  path_.push_back(node);
  remove_node(free_, node);
  const int position = path_.size();
  if (position == candidates_->length()) return;
  Moves& moves = moves_[position - 1];
  moves.count = 0;
  std::array<std::uint32_t, 8> ranks;
  for (const int offset : candidates_->window().offsets()) {
    const Node next = node + offset;
    if (!contains(free_, next) || !contains(candidates_->at(position), next)) continue;
    const std::uint32_t next_rank = rank(next);
    int slot = moves.count++;
    for (; slot > 0 && ranks[slot - 1] < next_rank; --slot) {
      ranks[slot] = ranks[slot - 1];
      moves.to[slot] = moves.to[slot - 1];
    }
    ranks[slot] = next_rank;
    moves.to[slot] = next;
  }
}

void Dive::retreat_to(std::size_t length) {
  for (; path_.size() > length; path_.pop_back()) add_node(free_, path_.back());
}

bool Dive::can_finish_prefix(std::size_t length, Budget& budget) {
  free_after_prefix_ = free_;
  for (const Node node : std::span(path_).subspan(length)) add_node(free_after_prefix_, node);
  return cuts_->can_finish(path_[length - 1], length - 1, free_after_prefix_, budget);
}

// The whole path is hopeless and its start is not. Backs up in growing strides, then bisects, to
// just before the move that made it so.
void Dive::retreat_from_hopeless_prefix(Budget& budget) {
  std::size_t hopeless = path_.size();
  std::size_t hopeful = 1;
  for (std::size_t stride = 1; hopeless - hopeful > 1; stride *= 4) {
    stride = std::min(stride, hopeless);
    const std::size_t length = std::max(hopeless - stride, (hopeful + hopeless) / 2);
    (can_finish_prefix(length, budget) ? hopeful : hopeless) = length;
  }
  retreat_to(hopeful);
}

// Lower is tried first.
std::uint32_t Dive::rank(Node node) {
  const std::uint32_t exits = candidates_->window().count_neighbours(node, free_);
  return exits << 16 | random_->next() >> 48;
}

}  // namespace gridwalk::search
