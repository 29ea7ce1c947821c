// A shape of up to `kCells` cells as bitboards: a bit for each cell, row by row. Immutable.
#pragma once

#include <bitset>
#include <vector>

#include "core/boggle/pack/request.h"
#include "core/boggle/tracer.h"

namespace gridwalk::pack {

using boggle::StepLimit;

template <std::size_t kCells>
class Ground {
 public:
  using Set = std::bitset<kCells>;

  // The steps that one pass over a set counts for.
  static constexpr std::uint64_t kPassSteps = kCells / 64;

  Ground(const Shape& shape, Neighbours neighbours)
      : cols_(shape.size.cols), diagonals_(neighbours == Neighbours::kEight) {
    for (const std::size_t cell : shape.cells) all_.set(cell);
    for (std::size_t cell = 0; cell < shape.size.cells(); ++cell) {
      has_left_[cell] = cell % cols_ > 0;
      has_right_[cell] = cell % cols_ + 1 < cols_;
    }
    for (std::size_t cell = 0; cell < shape.size.cells(); ++cell) {
      around_.push_back(beside(Set().set(cell)));
      if (all_[cell]) most_around_ = std::max(most_around_, around_.back().count());
    }
  }

  const Set& all() const { return all_; }
  const Set& around(std::size_t cell) const { return around_[cell]; }
  std::size_t most_around() const { return most_around_; }

  // The cells that touch any of these.
  Set beside(const Set& set) const {
    const Set sideways = (set & has_right_) << 1 | (set & has_left_) >> 1;
    const Set wide = diagonals_ ? sideways | set : set;
    return (sideways | wide << cols_ | wide >> cols_) & all_;
  }

  // The same, with no diagonal step through a closed square of four cells. A square goes by its
  // top left cell.
  Set beside(const Set& set, const Set& closed) const {
    const Set rightward = set & has_right_;
    const Set leftward = set & has_left_;
    Set reached = rightward << 1 | leftward >> 1 | set << cols_ | set >> cols_;
    if (diagonals_) {
      const Set open = ~closed;
      reached |= (rightward & open) << (cols_ + 1) | (leftward >> 1 & open) << cols_ |
                 (rightward >> cols_ & open) << 1 | (leftward >> (cols_ + 1) & open);
    }
    return reached & all_;
  }

  // These give kCells if there is none.
  static std::size_t first(const Set& set) { return set._Find_first(); }
  static std::size_t next(const Set& set, std::size_t cell) { return set._Find_next(cell); }

  // The set is not empty.
  static std::size_t any_of(const Set& set, Random& random) {
    std::size_t cell = first(set);
    for (auto skipped = random.below(set.count()); skipped > 0; --skipped) cell = next(set, cell);
    return cell;
  }

  // Calls `accept` with each path of the word, where `has` gives the cells of each face, until it
  // returns true or the budget is spent. Leaves the accepted one in `path`.
  template <typename Accept>
  bool trace(const Word& word, const std::vector<Set>& has, Path& path, StepLimit& budget,
             const Accept& accept) const {
    path.clear();
    Set unused = all_;
    return trace_on(word, has, has[word[0]], unused, path, budget, accept);
  }

  bool trace(const Word& word, const std::vector<Set>& has, Path& path, StepLimit& budget) const {
    return trace(word, has, path, budget, [](const Path& /*path*/) { return true; });
  }

 private:
  template <typename Accept>
  bool trace_on(const Word& word, const std::vector<Set>& has, const Set& choices, Set& unused,
                Path& path, StepLimit& budget, const Accept& accept) const {
    for (std::size_t cell = first(choices); cell < kCells && !budget.spent();
         cell = next(choices, cell)) {
      budget.spend(2 * kPassSteps);
      path.push_back(cell);
      unused.reset(cell);
      if (path.size() == word.size()
              ? accept(path)
              : trace_on(word, has, around_[cell] & unused & has[word[path.size()]], unused, path,
                         budget, accept)) {
        return true;
      }
      unused.set(cell);
      path.pop_back();
    }
    return false;
  }

  std::size_t cols_;
  bool diagonals_;
  Set all_;
  Set has_left_;
  Set has_right_;
  std::vector<Set> around_;
  std::size_t most_around_ = 0;
};

}  // namespace gridwalk::pack
