// What a solver that never backtracks can know of a word: its walks, which may use a cell twice but
// do not turn straight back, and the cells that they leave each letter to choose from.
// One thread at a time. It borrows the lattice.
#pragma once

#include <span>

#include "core/search/generate/cell_sets.h"

namespace gridwalk::generate {

template <typename Board>
class Walks {
 public:
  using Set = typename Board::Set;

  explicit Walks(const Board& lattice) : lattice_(lattice) {}

  // `homes` has the cells that show each letter of the word. False if there is no walk; the other
  // functions are for after true.
  bool find(std::span<const Set> homes) {
    length_ = static_cast<int>(homes.size());
    entered_[0].fill(homes[0]);
    for (int i = 1; i < length_; ++i) {
      const Ways onward = unless_opposite(entered_[i - 1]);
      for (int way = 0; way < kWays; ++way)
        entered_[i][way] = lattice_.moved(onward[way], way) & homes[i];
    }
    choices_[length_ - 1] = union_of(entered_[length_ - 1]);
    if (choices_[length_ - 1] == 0) return false;
    for (int i = length_ - 2; i >= 0; --i) {
      Ways left;
      for (int way = 0; way < kWays; ++way)
        left[way] = lattice_.moved(entered_[i + 1][way], way ^ 1);
      const Ways onward = unless_opposite(left);
      for (int way = 0; way < kWays; ++way) entered_[i][way] &= onward[way];
      choices_[i] = union_of(entered_[i]);
    }
    return true;
  }

  std::span<const Set> choices() const { return std::span(choices_).first(length_); }
  int cells_used() const { return size_of(union_of(choices())); }

  int choices_in_all() const {
    int total = 0;
    for (const Set choice : choices()) total += size_of(choice);
    return total;
  }

  // A letter with one choice takes that cell from the others, until nothing changes; then each
  // letter must still be able to have a cell of its own. It narrows the choices.
  bool survives_elimination() {
    for (bool changed = true; changed;) {
      changed = false;
      Set taken = 0;
      for (const Set choice : choices()) taken |= is_single(choice) ? choice : 0;
      for (int i = 0; i < length_; ++i) {
        Set kept = is_single(choices_[i]) ? choices_[i] : choices_[i] & ~taken;
        if (i > 0) kept &= lattice_.beside(choices_[i - 1]);
        if (i + 1 < length_) kept &= lattice_.beside(choices_[i + 1]);
        if (kept == 0) return false;
        changed = changed || kept != choices_[i];
        choices_[i] = kept;
      }
    }
    seated_ = 0;
    for (int i = 0; i < length_; ++i) {
      if (Set tried = 0; !seat(i, tried)) return false;
    }
    return true;
  }

 private:
  static constexpr int kWays = Board::kDirections;
  using Ways = std::array<Set, kWays>;

  static Set union_of(std::span<const Set> sets) {
    Set all = 0;
    for (const Set set : sets) all |= set;
    return all;
  }

  // For each way, the cells that some way but its opposite has.
  static Ways unless_opposite(const Ways& ways) {
    Set once = 0;
    Set twice = 0;
    for (const Set set : ways) {
      twice |= once & set;
      once |= set;
    }
    Ways others;
    for (int way = 0; way < kWays; ++way) others[way] = twice | (once & ~ways[way ^ 1]);
    return others;
  }

  // Gives a letter a cell, moving others if need be.
  bool seat(int letter, Set& tried) {
    while (const Set left = choices_[letter] & ~tried) {
      const Set free = left & ~seated_;
      const int cell = first_of(free != 0 ? free : left);
      tried |= Board::only(cell);
      if (free == 0 && !seat(letter_on_[cell], tried)) continue;
      seated_ |= Board::only(cell);
      letter_on_[cell] = letter;
      return true;
    }
    return false;
  }

  const Board& lattice_;
  int length_ = 0;
  std::array<Ways, Board::kMostCells> entered_;  // by letter: the cells that a walk enters each way
  std::array<Set, Board::kMostCells> choices_;
  Set seated_ = 0;
  std::array<int, Board::kMostCells> letter_on_;
};

}  // namespace gridwalk::generate
