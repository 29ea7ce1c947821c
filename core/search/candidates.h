// For each position of a word, the cells of a window where it may still lie. The expensive tests
// remove cells that no solution has there. It borrows the window and owns its sets; one a thread.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/search/budget.h"
#include "core/search/window.h"

namespace gridwalk::search {

class Candidates {
 public:
  // A position with one cell left.
  struct Pin {
    int position;
    Node node;
  };

  // Starts from every cell with the right letter. Without diagonals, only paths that begin on
  // `first_colour` are considered, which fixes the colour of every position.
  void assign(const Window& window, std::string_view word, int first_colour, Budget& budget);

  // Keeps a cell only if it has one neighbour for the position before and another for the position
  // after, and is not pinned to another position; repeats while that helps and the budget lasts.
  // False if some position has no cell left.
  bool narrow(Budget& budget);

  // Turns the word round, so that a search from position 0 starts at its other end.
  void reverse();
  bool is_reversed() const { return reversed_; }

  // Rules cells out of every position.
  void remove(ConstNodeSet nodes);

  const Window& window() const { return *window_; }
  int length() const { return static_cast<int>(kinds_.size()); }
  NodeSet at(int position) { return {sets_.data() + start_of(position), words_}; }
  ConstNodeSet at(int position) const { return {sets_.data() + start_of(position), words_}; }

  // The Window::kind that each position needs.
  std::span<const int> kinds() const { return kinds_; }

  // As of the last narrow(): the cells that some position may use, and the pins in word order.
  ConstNodeSet live() const { return live_; }
  std::span<const Pin> pins() const { return pins_; }

  // By kind: the live cells less the positions that need one.
  std::array<int, Window::kKinds> count_spare_cells() const;

  // The steps charged for reading every set once.
  std::uint64_t pass_cost() const { return sets_.size(); }

 private:
  // An empty set lies before the first position and after the last, for shifts to run into.
  std::size_t start_of(int position) const { return (position + 1) * words_ + 1; }

  bool keep_supported(int position);
  bool find_pins();
  bool reserve_pins();

  const Window* window_ = nullptr;
  std::size_t words_ = 0;
  bool reversed_ = false;
  std::vector<int> kinds_;
  std::vector<std::uint64_t> sets_;
  std::vector<std::uint64_t> live_;
  std::vector<std::uint64_t> pinned_;
  std::vector<Pin> pins_;
};

}  // namespace gridwalk::search
