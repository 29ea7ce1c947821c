// The algorithm of the lane kernels, written once over a set of vector operations (`Lanes`).
//
// A search state is a trie node, the cells visited, and the cells still to try next. A board has a
// stack of states, and a round takes a vector of them one step further without a branch. Several
// boards take each part of a round in turn, so that one's cache misses overlap another's work.
//
// A kernel's file defines GRIDWALK_LANES as its target attribute before it includes this one.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "core/boggle/lane_kernel.h"
#include "core/boggle/lane_layout.h"

namespace gridwalk::boggle {
namespace {

template <typename Lanes>
class LaneWalk final : public LaneKernel {
 public:
  explicit LaneWalk(const Lexicon& lexicon)
      : trie_(lexicon.trie()),
        diagonals_(lexicon.rules().neighbours == Neighbours::kEight ? ~0U : 0) {
    for (Slot& slot : slots_) slot.hits = std::make_unique_for_overwrite<Hit[]>(kMaxSteps);
  }

  void solve(const LaneWork& work) override {
    for (std::size_t i = 0; i < work.boards.size(); ++i) {
      if (lane_shape(work.boards[i].size) == LaneShape::kNone) work.declined.push_back(i);
    }
    solve_shape<LaneShape::kNarrow>(work);
    solve_shape<LaneShape::kWide>(work);
  }

 private:
  using Vector = typename Lanes::Vector;
  static constexpr std::size_t kWidth = sizeof(Vector) / sizeof(std::uint32_t);
  static constexpr std::size_t kSlots = 8;
  static constexpr std::size_t kStackSize = 40 * kWidth;
  static constexpr std::size_t kMaxSteps = std::size_t{1} << 17;

  // The first kWidth states of a stack stay zero. They pad a short vector and lead to Trie::kDead.
  static constexpr std::size_t kEmpty = kWidth;

  // One board in progress.
  struct Slot {
    typename Lanes::Symbols symbols;
    std::array<typename Lanes::Probe, 8> probes;
    Vector arrived_visited;  // of the children between the parts of a round
    Vector arrived_near;
    alignas(Vector) std::array<NodeId, kWidth> arrived_ids;
    alignas(Vector) std::array<Node, kWidth> arrived_nodes;
    std::size_t top;
    std::size_t hit_count;
    std::size_t rounds_left;
    std::size_t board;
    std::unique_ptr<Hit[]> hits;
    LaneLayout layout;
    std::array<std::uint32_t, kStackSize + 2 * kWidth> children, links, visited, untried;
  };

  template <LaneShape Shape>
  [[GRIDWALK_LANES]] void solve_shape(const LaneWork& work) {
    std::size_t next = 0;
    std::array<Slot*, kSlots> busy{};
    std::size_t count = 0;
    while (count < kSlots && start_next<Shape>(slots_[count], work, next)) {
      busy[count] = &slots_[count];
      ++count;
    }
    while (count > 0) {
      for (std::size_t i = 0; i < count; ++i) step(*busy[i], work);
      for (std::size_t i = 0; i < count; ++i) fetch_nodes(*busy[i]);
      for (std::size_t i = 0; i < count; ++i) arrive<Shape>(*busy[i]);
      for (std::size_t i = count; i-- > 0;) {
        Slot& slot = *busy[i];
        if (slot.top > kEmpty && slot.top <= kStackSize && --slot.rounds_left > 0) continue;
        finish(slot, work);
        if (!start_next<Shape>(slot, work, next)) busy[i] = busy[--count];
      }
    }
  }

  // Gives the slot the next board of this shape, with a state for each cell that starts a word.
  template <LaneShape Shape>
  [[GRIDWALK_LANES]] bool start_next(Slot& slot, const LaneWork& work, std::size_t& next) {
    for (;; ++next) {
      if (next == work.boards.size()) return false;
      if (lane_shape(work.boards[next].size) != Shape) continue;
      if (slot.layout.assign(work.boards[next], Shape)) break;
      work.declined.push_back(next);
    }
    slot.board = next++;
    slot.hit_count = 0;
    slot.rounds_left = kMaxSteps / kWidth;

    const auto& symbols = slot.layout.symbols;
    slot.symbols = Lanes::load_symbols(symbols.data());
    for (int bit = first_bit(Shape); bit < 8; ++bit) {
      const std::uint32_t four =
          symbols[bit] | symbols[bit + 8] << 8 | symbols[bit + 16] << 16 | symbols[bit + 24] << 24;
      slot.probes[bit] = Lanes::make_probe(four, bit);
    }

    const Node root = trie_.nodes()[Trie::kRoot];
    const Vector children = Vector{} + root.children;
    const std::uint32_t starts = cells_that_follow<Shape>(slot, children)[0] & slot.layout.playable;
    slot.top = kEmpty;
    for (std::size_t first = 0; first < 32; first += kWidth) {
      push(slot, children, Vector{} + root.link, Vector{} + ~slot.layout.playable,
           Lanes::lane_bits() << first & starts);
    }
    return true;
  }

  // Pops a vector of states, takes one untried cell from each, and pushes back those with more.
  [[GRIDWALK_LANES]] void step(Slot& slot, const LaneWork& work) {
    const std::size_t first = slot.top - kWidth;
    const Vector children = load(&slot.children[first]);
    const Vector links = load(&slot.links[first]);
    const Vector visited = load(&slot.visited[first]);
    const Vector untried = load(&slot.untried[first]);
    const Vector cell = untried & -untried;
    slot.top = std::max(first, kEmpty);
    push(slot, children, links, visited, untried ^ cell);

    const Vector rank = Lanes::count_below(children, Lanes::symbol_at(slot.symbols, cell));
    store(slot.arrived_ids.data(), (links >> kGradeBits) + rank);
    slot.arrived_visited = visited | cell;
    slot.arrived_near = neighbours(slot.layout, cell) & ~(visited | cell);
    if (Lanes::any(cell & slot.layout.unfinished)) [[unlikely]] {
      finish_tiles(slot, work.boards[slot.board], cell & slot.layout.unfinished);
    }
  }

  [[GRIDWALK_LANES]] void finish_tiles(Slot& slot, const Board& board, Vector cell) const {
    for (unsigned lanes = Lanes::nonzero(cell); lanes != 0; lanes &= lanes - 1) {
      const int lane = std::countr_zero(lanes);
      const Tile tile = slot.layout.tiles[std::countr_zero(cell[lane])];
      slot.arrived_ids[lane] = trie_.finish(slot.arrived_ids[lane], board.letters(tile));
    }
  }

  // Plain loads: gather instructions are no faster, and on some CPUs far slower.
  [[GRIDWALK_LANES]] void fetch_nodes(Slot& slot) const {
    const Node* const nodes = trie_.nodes();
#pragma GCC unroll 16
    for (std::size_t lane = 0; lane < kWidth; ++lane) {
      slot.arrived_nodes[Lanes::place_of(lane)] = nodes[slot.arrived_ids[lane]];
    }
  }

  // Notes the words among the new nodes, and pushes those that can go on.
  template <LaneShape Shape>
  [[GRIDWALK_LANES]] static void arrive(Slot& slot) {
    const Vector low = load(&slot.arrived_nodes[0]);
    const Vector high = load(&slot.arrived_nodes[kWidth / 2]);
    const Vector children = Lanes::even_halves(low, high);
    const Vector links = Lanes::odd_halves(low, high);

    const Vector grades = links & kGradeMask;
    const unsigned words = Lanes::nonzero(grades);
    const Vector hits = load(slot.arrived_ids.data()) << kGradeBits | grades;
    const std::size_t hit_count = slot.hit_count;
    store(&slot.hits[hit_count], Lanes::compress(Lanes::selection(words), hits));
    slot.hit_count = hit_count + std::popcount(words);

    push(slot, children, links, slot.arrived_visited,
         cells_that_follow<Shape>(slot, children) & slot.arrived_near);
  }

  static void finish(Slot& slot, const LaneWork& work) {
    if (slot.top != kEmpty) return work.declined.push_back(slot.board);
    work.tally.from_hits({slot.hits.get(), slot.hit_count}, work.detail, work.answers[slot.board]);
  }

  // The cells anywhere on the board whose symbol is among each lane's children.
  template <LaneShape Shape>
  [[GRIDWALK_LANES]] static Vector cells_that_follow(const Slot& slot, Vector children) {
    Vector cells{};
#pragma GCC unroll 8
    for (int bit = first_bit(Shape); bit < 8; ++bit) {
      cells = Lanes::probe(cells, children, slot.probes[bit], bit);
    }
    return cells;
  }

  [[GRIDWALK_LANES]] Vector neighbours(const LaneLayout& layout, Vector cell) const {
    const Vector beside = (cell & layout.has_left) >> 1 | (cell & layout.has_right) << 1;
    const Vector row = cell | (beside & diagonals_);
    const Vector shift = Vector{} + layout.row_shift;
    return beside | row << shift | row >> shift;
  }

  // Keeps the states that have a cell to try.
  [[GRIDWALK_LANES]] static void push(Slot& slot, Vector children, Vector links, Vector visited,
                                      Vector untried) {
    const unsigned alive = Lanes::nonzero(untried);
    const auto selection = Lanes::selection(alive);
    const std::size_t top = slot.top;
    store(&slot.children[top], Lanes::compress(selection, children));
    store(&slot.links[top], Lanes::compress(selection, links));
    store(&slot.visited[top], Lanes::compress(selection, visited));
    store(&slot.untried[top], Lanes::compress(selection, untried));
    slot.top = top + std::popcount(alive);
  }

  [[GRIDWALK_LANES]] static Vector load(const void* from) {
    Vector vector;
    std::memcpy(&vector, from, sizeof vector);
    return vector;
  }

  [[GRIDWALK_LANES]] static void store(void* to, Vector vector) {
    std::memcpy(to, &vector, sizeof vector);
  }

  const Trie& trie_;
  const std::uint32_t diagonals_;
  std::array<Slot, kSlots> slots_{};
};

}  // namespace
}  // namespace gridwalk::boggle
