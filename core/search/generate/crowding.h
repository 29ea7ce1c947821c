// Counts a word's walks that avoid their last four cells, and how much they pile up. One thread at
// a time. It borrows the lattice.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "core/search/generate/cell_sets.h"

namespace gridwalk::generate {

struct Crowding {
  double walks = 0;
  double excess = 0;  // the visits past one that the mean walk pays a cell, over all cells
  double peak = 0;    // the most visits that it pays one cell
};

template <typename Board>
class WalkCounter {
 public:
  using Set = typename Board::Set;

  explicit WalkCounter(const Board& lattice) : lattice_(lattice) {}

  // `choices` are the cells that each letter may take.
  Crowding count(std::span<const Set> choices) {
    states_.clear();
    for (Set left = choices[0]; left != 0; left &= left - 1) {
      states_.push_back({.recent = first_of(left) * 0x01010101U, .so_far = 1});
    }
    std::size_t first = 0;
    for (const Set choice : choices.subspan(1)) {
      latest_on_.fill(-1);
      for (const std::size_t end = states_.size(); first < end; ++first) go_on(first, choice);
    }

    Crowding total;
    for (State& last : std::span(states_).subspan(first)) {
      last.onward = 1;
      total.walks += last.so_far;
    }
    for (; !steps_.empty(); steps_.pop_back())
      states_[steps_.back().first].onward += states_[steps_.back().second].onward;
    std::array<double, Board::kMostCells> visits{};
    for (const State& state : states_) visits[state.recent & 0xff] += state.so_far * state.onward;
    for (const double paid : visits) total.excess += std::max(0.0, paid - total.walks);
    total.excess /= std::max(total.walks, 1.0);
    total.peak = std::ranges::max(visits) / std::max(total.walks, 1.0);
    return total;
  }

 private:
  // Where some walks stand at one letter.
  struct State {
    std::uint32_t recent;  // four cells, a byte each, with the last lowest
    int earlier = -1;      // the state of this letter before it that ends on the same cell
    double so_far = 0;     // the walks that lead here
    double onward = 0;     // and that lead on
  };

  void go_on(int from, Set choice) {
    const std::uint32_t recent = states_[from].recent;
    Set next = lattice_.around(recent & 0xff) & choice;
    for (const int back : {8, 16, 24}) next &= ~Board::only(recent >> back & 0xff);
    for (; next != 0; next &= next - 1) {
      const int to = state_with(recent << 8 | first_of(next));
      states_[to].so_far += states_[from].so_far;
      steps_.emplace_back(from, to);
    }
  }

  int state_with(std::uint32_t recent) {
    int& latest = latest_on_[recent & 0xff];
    for (int place = latest; place >= 0; place = states_[place].earlier) {
      if (states_[place].recent == recent) return place;
    }
    states_.push_back({recent, latest});
    return latest = static_cast<int>(states_.size()) - 1;
  }

  const Board& lattice_;
  std::vector<State> states_;               // in the order of their letters
  std::vector<std::pair<int, int>> steps_;  // between states, by their places
  std::array<int, Board::kMostCells> latest_on_;
};

}  // namespace gridwalk::generate
