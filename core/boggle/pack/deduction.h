// Packs words by a search that misses no board, and so can prove that there is none.
//
// It branches on whether one cell has one face, so a board is met once however many paths its words
// have. Between branches it works out where each letter of each word can still stand.
#pragma once

#include <algorithm>
#include <deque>
#include <vector>

#include "core/boggle/pack/attempt.h"
#include "core/boggle/pack/demand.h"
#include "core/boggle/pack/ground.h"
#include "core/symmetry.h"

namespace gridwalk::pack {

template <std::size_t kCells>
class Deduction {
 public:
  Deduction(Attempt& attempt, const Ground<kCells>& ground, const Demand& demand)
      : attempt_(attempt),
        ground_(ground),
        demand_(demand),
        failures_(attempt.words.size(), 1),
        gaps_(demand.copies.size()),
        paths_(attempt.words.size()) {}

  Status run() {
    State& empty = states_.emplace_back();
    empty.faces.resize(attempt_.shape.size.cells());
    empty.has.resize(demand_.copies.size());
    empty.may.assign(demand_.copies.size(), ground_.all());
    empty.owed = demand_.copies;
    empty.open = ground_.all();
    empty.slack = std::ssize(attempt_.shape.cells) - demand_.cells;
    for (std::size_t n = 0; n < attempt_.words.size(); ++n) empty.unspelled.push_back(n);
    return search(0) ? Status::kFound : attempt_.verdict_without_board();
  }

 private:
  using Board = Ground<kCells>;
  using Set = typename Board::Set;

  struct State {
    std::vector<Face> faces;
    std::vector<Set> has;           // by face: its cells
    std::vector<Set> may;           // where it is not ruled out
    std::vector<std::size_t> owed;  // how many more it needs at least
    Set open;
    std::ptrdiff_t slack = 0;  // open cells that are not owed
    std::vector<std::size_t> unspelled;
  };

  // Places that a face lacks and needs, no two of which one cell could serve.
  struct Gaps {
    Set cells;
    std::size_t count = 0;
  };

  // The letter with the fewest places for how often its word has failed.
  struct Choice {
    Face face = kBlankFace;
    Set cells;
    std::uint64_t cost = UINT64_MAX;
  };

  // Each call is a cell deeper.
  bool search(std::size_t depth) {
    if (states_.size() == depth + 1) states_.emplace_back();
    State& state = states_[depth];
    while (deduce(state) && !attempt_.is_spoiled(state.faces)) {
      if (state.unspelled.empty()) return attempt_.finish(paths_);
      const Face face = choice_.face;
      const std::size_t cell = choose_cell(state);
      State& child = states_[depth + 1] = state;
      attempt_.budget.spend(4 * state.has.size() * Board::kPassSteps);
      place(child, face, cell);
      if (search(depth + 1)) return true;
      state.may[face] &= depth == 0 ? ~images_of(cell) : ~Set().set(cell);
    }
    return false;
  }

  // The better of two by its free neighbours, since later words will want to touch it.
  std::size_t choose_cell(const State& state) const {
    const auto room = [&](std::size_t cell) { return (ground_.around(cell) & state.open).count(); };
    const std::size_t one = Board::any_of(choice_.cells, attempt_.random);
    const std::size_t other = Board::any_of(choice_.cells, attempt_.random);
    return room(one) >= room(other) ? one : other;
  }

  // Before the first branch, what holds of a cell holds of its images under the shape's symmetries.
  Set images_of(std::size_t cell) const {
    constexpr char kMarked = 2;
    const Shape& shape = attempt_.shape;
    Arrangement<char> marks{shape.size, std::vector<char>(shape.size.cells())};
    for (const std::uint32_t place : shape.cells) marks.cells[place] = place == cell ? kMarked : 1;
    Set images;
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      const Arrangement<char> image = transformed(marks, symmetry);
      const auto is_cell = [&](std::uint32_t place) { return image.cells[place] != 0; };
      if (image.size != shape.size || !std::ranges::all_of(shape.cells, is_cell)) continue;
      images.set(std::ranges::find(image.cells, kMarked) - image.cells.begin());
    }
    return images;
  }

  void place(State& state, Face face, std::size_t cell) {
    state.faces[cell] = face;
    state.has[face].set(cell);
    state.open.reset(cell);
    if (state.owed[face] > 0) {
      --state.owed[face];
    } else {
      --state.slack;
    }
    has_changed_ = true;
  }

  // False if no board can come of the state.
  bool deduce(State& state) {
    do {
      has_changed_ = false;
      choice_ = {};
      for (const Face face : demand_.faces) gaps_[face] = {};
      for (std::size_t i = 0; i < state.unspelled.size();) {
        const std::size_t n = state.unspelled[i];
        if (ground_.trace(attempt_.words[n], state.has, paths_[n], attempt_.budget)) {
          state.unspelled.erase(state.unspelled.begin() + i);
        } else if (!attempt_.budget.spent() && narrow(state, n)) {
          ++i;
        } else {
          ++failures_[n];
          return false;
        }
      }
      if (!count_room(state)) return false;
    } while (has_changed_);
    return true;
  }

  static Set places_of(const State& state, Face face) {
    const bool has_more = state.owed[face] > 0 || state.slack > 0;
    return has_more ? state.has[face] | (state.may[face] & state.open) : state.has[face];
  }

  // Finds the places of each letter on walks that spell the word, and draws what follows.
  bool narrow(State& state, std::size_t n) {
    const Word& word = attempt_.words[n];
    attempt_.budget.spend(8 * word.size() * Board::kPassSteps);
    places_.resize(word.size());
    Set taken;  // by an earlier letter that has only one place
    for (std::size_t i = 0; i < word.size(); ++i) {
      places_[i] = places_of(state, word[i]) & ~taken;
      if (i > 0) places_[i] &= ground_.beside(places_[i - 1]);
      if (is_single(places_[i])) taken |= places_[i];
    }
    taken.reset();
    for (std::size_t i = word.size(); i-- > 0;) {
      places_[i] &= ~taken;
      if (i + 1 < word.size()) places_[i] &= ground_.beside(places_[i + 1]);
      if (places_[i].none()) return false;
      if (is_single(places_[i])) taken |= places_[i];
    }
    bool can_change = false;
    for (std::size_t i = 0; i < word.size(); ++i) {
      const Set open = places_[i] & state.open;
      if (open.none()) continue;
      can_change = true;
      const bool is_lacking = open == places_[i];
      if (is_lacking && (places_[i] & state.has[word[i]]).none()) note_gap(state, word[i], open);
      if (!has_changed_) consider(word[i], open, is_lacking, n);
    }
    return can_change && state.slack >= 0;
  }

  static bool is_single(const Set& set) {
    return Board::next(set, Board::first(set)) == kCells && set.any();
  }

  void note_gap(State& state, Face face, const Set& cells) {
    if (is_single(cells)) return place(state, face, Board::first(cells));
    Gaps& gaps = gaps_[face];
    if ((gaps.cells & cells).none()) {
      gaps.cells |= cells;
      if (++gaps.count > state.owed[face] && !has_changed_) owe_one_more(state, face);
    }
    if (state.owed[face] + state.slack == 1) confine(state, face, cells);
  }

  void consider(Face face, const Set& cells, bool is_lacking, std::size_t n) {
    constexpr std::uint64_t kScale = 1 << 24;
    constexpr std::size_t kCostOfSharing = 4;
    const std::uint64_t cost =
        (is_lacking ? cells.count() : kCostOfSharing * (cells.count() + 1)) * kScale / failures_[n];
    if (cost < choice_.cost) choice_ = {face, cells, cost};
  }

  void owe_one_more(State& state, Face face) {
    ++state.owed[face];
    --state.slack;
    has_changed_ = true;
  }

  void confine(State& state, Face face, const Set& cells) {
    has_changed_ = has_changed_ || (state.may[face] & state.open & ~cells).any();
    state.may[face] &= cells;
  }

  // A face needs a neighbouring cell for each partner that it does not touch yet.
  bool count_room(State& state) {
    Set usable;
    for (const Face face : demand_.faces) {
      attempt_.budget.spend((8 + demand_.partners[face].size()) * Board::kPassSteps);
      const Set around = ground_.beside(state.has[face]);
      const auto is_apart = [&](Face partner) { return (around & state.has[partner]).none(); };
      const std::size_t apart = std::ranges::count_if(demand_.partners[face], is_apart);
      if (apart > (around & state.open).count() + ground_.most_around() * state.owed[face]) {
        owe_one_more(state, face);
      }
      if (state.owed[face] == 0) continue;
      if ((state.may[face] & state.open).count() < state.owed[face]) return false;
      usable |= state.may[face];
    }
    return state.slack >= static_cast<std::ptrdiff_t>((state.open & ~usable).count());
  }

  Attempt& attempt_;
  const Board& ground_;
  const Demand& demand_;
  std::deque<State> states_;             // by depth
  std::vector<std::uint64_t> failures_;  // by word
  std::vector<Gaps> gaps_;               // by face, in this pass over the words
  std::vector<Set> places_;              // by letter of one word
  std::vector<Path> paths_;              // of the words that are spelled
  Choice choice_;
  bool has_changed_ = false;
};

}  // namespace gridwalk::pack
