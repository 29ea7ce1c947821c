// Covers a shape with words, one after another and a letter at a time. It misses no board, and so
// can prove that there is none.
#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

#include "core/boggle/pack/attempt.h"
#include "core/boggle/pack/demand.h"
#include "core/boggle/pack/ground.h"

namespace gridwalk::pack {

template <std::size_t kCells>
class Tiling {
 public:
  // The words have as many faces as the shape has cells.
  Tiling(Attempt& attempt, const Ground<kCells>& ground, const Demand& demand)
      : attempt_(attempt),
        words_(attempt.words),
        ground_(ground),
        demand_(demand),
        cols_(attempt.shape.size.cols),
        open_(ground.all()),
        faces_(attempt.shape.size.cells()),
        has_(demand.copies.size()),
        owners_(attempt.shape.size.cells()),
        paths_(words_.size()),
        order_(words_.size()),
        sums_(words_.size() + 1) {}

  Status run() {
    choose_order();
    for (const std::uint32_t cell : attempt_.shape.cells) whole_.add(cell_at(cell));
    return lay(0, open_) ? Status::kFound : attempt_.verdict_without_board();
  }

 private:
  using Board = Ground<kCells>;
  using Set = typename Board::Set;

  struct Box {
    Cell low{INT32_MAX, INT32_MAX};
    Cell high{-1, -1};

    void add(Cell cell) {
      low = {std::min(low.row, cell.row), std::min(low.col, cell.col)};
      high = {std::max(high.row, cell.row), std::max(high.col, cell.col)};
    }
  };

  Cell cell_at(std::size_t place) const {
    return {static_cast<int>(place / cols_), static_cast<int>(place % cols_)};
  }

  // The span goes first, while there is room for it. The last words have little choice of cells,
  // so they are mostly those whose letters the fewest others share.
  void choose_order() {
    std::iota(order_.begin(), order_.end(), 0);
    std::vector<std::size_t> risks;
    for (const Word& word : words_) {
      std::size_t shared = 0;
      for (const Face face : word) shared += demand_.words_with[face].size();
      risks.push_back(16 * shared / word.size() + attempt_.random.below(32));
    }
    std::ranges::stable_sort(order_, std::greater(), [&](auto n) { return risks[n]; });
    std::stable_partition(order_.begin(), order_.end(),
                          [&](auto n) { return n == attempt_.request.span; });
    sums_.back().set(0);
    for (std::size_t turn = order_.size(); turn-- > 0;) {
      sums_[turn] = sums_[turn + 1] | sums_[turn + 1] << words_[order_[turn]].size();
    }
  }

  // Tries the next letter of the word whose turn it is on each of the choices. Each call is a cell
  // deeper.
  bool lay(std::size_t turn, const Set& choices) {
    const std::size_t n = order_[turn];
    Path& path = paths_[n];
    const Face face = words_[n][path.size()];
    for (const auto& [rank, cell] : ranked(choices, n)) {
      if (attempt_.budget.spent()) break;
      const Set closed = closed_;
      if (!path.empty()) close_square(path.back(), cell);
      path.push_back(cell);
      open_.reset(cell);
      has_[face].set(cell);
      faces_[cell] = face;
      owners_[cell] = n;
      if (can_span(n) && leaves_room(turn) && !has_stray_word(face) && go_on(turn)) return true;
      faces_[cell] = kBlankFace;
      has_[face].reset(cell);
      open_.set(cell);
      path.pop_back();
      closed_ = closed;
    }
    return false;
  }

  bool go_on(std::size_t turn) {
    const std::size_t n = order_[turn];
    if (attempt_.is_spoiled(faces_) || attempt_.offends_at(paths_[n].back(), faces_, paths_))
      return false;
    if (paths_[n].size() < words_[n].size()) return lay(turn, exits_of(paths_[n].back()));
    if (turn + 1 < order_.size()) return lay(turn + 1, open_);
    return !attempt_.budget.spent() && attempt_.finish(paths_);
  }

  Set exits_of(std::size_t cell) const { return ground_.beside(Set().set(cell), closed_) & open_; }

  // Cells with few ways out come first, lest they be cut off. Chance keeps the paths winding,
  // and the span off the sides.
  std::vector<std::pair<std::size_t, std::uint32_t>> ranked(const Set& choices, std::size_t n) {
    const std::size_t chance = n == attempt_.request.span ? 24 : 4;
    std::vector<std::pair<std::size_t, std::uint32_t>> cells;
    for (auto cell = Board::first(choices); cell < kCells; cell = Board::next(choices, cell)) {
      attempt_.budget.spend(8 * Board::kPassSteps);
      cells.emplace_back((exits_of(cell).count() << 16) + attempt_.random.below(chance << 16),
                         cell);
    }
    std::ranges::sort(cells);
    return cells;
  }

  void close_square(std::size_t from, std::size_t to) {
    const Cell one = cell_at(from);
    const Cell other = cell_at(to);
    if (one.row == other.row || one.col == other.col) return;
    closed_.set(std::min(one.row, other.row) * cols_ + std::min(one.col, other.col));
  }

  bool can_span(std::size_t n) const {
    if (n != attempt_.request.span) return true;
    Box box;
    for (const std::uint32_t cell : paths_[n]) box.add(cell_at(cell));
    const Cell head = cell_at(paths_[n].back());
    const auto steps_along = [&](int Cell::*axis) -> std::size_t {
      const int down = box.low.*axis == whole_.low.*axis ? 0 : head.*axis - whole_.low.*axis;
      const int up = box.high.*axis == whole_.high.*axis ? 0 : whole_.high.*axis - head.*axis;
      return down + up + std::min(down, up);
    };
    return std::min(steps_along(&Cell::row), steps_along(&Cell::col)) <=
           words_[n].size() - paths_[n].size();
  }

  // Each island of open cells must take whole words, and one of them the rest of this word too.
  bool leaves_room(std::size_t turn) {
    const Path& path = paths_[order_[turn]];
    const std::size_t rest = words_[order_[turn]].size() - path.size();
    const Set exits = exits_of(path.back());
    const auto& sums = sums_[turn + 1];
    std::size_t misfits = 0;
    for (Set left = open_; left.any();) {
      const Set island = island_of(Board::first(left));
      left &= ~island;
      const std::size_t size = island.count();
      if (sums[size]) continue;
      const bool takes_rest = (island & exits).any() && size >= rest && sums[size - rest];
      if (!takes_rest || ++misfits > 1) return false;
    }
    return true;
  }

  Set island_of(std::size_t cell) {
    Set island;
    for (Set fresh = Set().set(cell); fresh.any();) {
      attempt_.budget.spend(4 * Board::kPassSteps);
      island |= fresh;
      fresh = ground_.beside(fresh, closed_) & open_ & ~island;
    }
    return island;
  }

  // Whether a word with this face can be traced over a cell that is not its own.
  bool has_stray_word(Face face) {
    return std::ranges::any_of(demand_.words_with[face], [&](std::size_t n) {
      return ground_.trace(words_[n], has_, traced_, attempt_.budget, [&](const Path& path) {
        return std::ranges::any_of(path, [&](auto cell) { return owners_[cell] != n; });
      });
    });
  }

  Attempt& attempt_;
  const std::vector<Word>& words_;
  const Board& ground_;
  const Demand& demand_;
  std::size_t cols_;
  Box whole_;
  Set open_;
  Set closed_;  // the squares that a path has crossed
  std::vector<Face> faces_;
  std::vector<Set> has_;             // by face
  std::vector<std::size_t> owners_;  // the word on each cell
  std::vector<Path> paths_;
  std::vector<std::size_t> order_;
  std::vector<std::bitset<kCells + 1>> sums_;  // by turn: what the words from there on can fill
  Path traced_;
};

}  // namespace gridwalk::pack
