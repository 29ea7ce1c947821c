// The algorithm of the lane kernels, written once over a set of vector operations (`Lanes`).
//
// A search state is a trie node, the cells visited, and the cells still to try next. A board has a
// stack of states, and a round takes a vector of them one step further without a branch. A round
// has two halves: step picks the next nodes, and arrive looks at them. Four boards take turns, so
// that neither half waits for the result of the other.
//
// A kernel's file defines GRIDWALK_LANES as its target attribute before it includes this one.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <optional>

#include "core/boggle/kernels/lane_bonuses.h"
#include "core/boggle/kernels/lane_kernel.h"
#include "core/boggle/kernels/lane_layout.h"

namespace gridwalk::boggle {
namespace {

template <typename Lanes>
class LaneWalk final : public LaneKernel {
 public:
  explicit LaneWalk(const Lexicon& lexicon)
      : lexicon_(lexicon),
        trie_(lexicon.trie()),
        diagonals_(lexicon.rules().neighbours == Neighbours::kEight) {
    for (std::size_t i = 0; i < kSlots; ++i) {
      slots_[i].hits = std::make_unique_for_overwrite<Hit[]>(kMostHits);
      slots_[i].hit_cells = std::make_unique_for_overwrite<std::uint32_t[]>(kMostHits);
      slots_[i].next = &slots_[(i + 1) % kSlots];
    }
  }

  void solve(const LaneWork& work) override {
    for (std::size_t i = 0; i < work.boards.size(); ++i) {
      if (lane_shape(work.boards[i]) == LaneShape::kNone) work.declined.push_back(i);
    }
    solve_shape<LaneShape::kNarrow>(work);
    solve_shape<LaneShape::kWide>(work);
  }

 private:
  using Vector = typename Lanes::Vector;
  static constexpr std::size_t kWidth = sizeof(Vector) / sizeof(std::uint32_t);
  static constexpr std::size_t kSlots = 4;
  static constexpr std::size_t kStackSize = 40 * kWidth;
  static constexpr std::size_t kMaxSteps = std::size_t{1} << 17;
  static constexpr std::size_t kMostHits = kMaxSteps + 3 * kWidth + kHitBlock;
  static constexpr std::size_t kMaxTurns = kMaxSteps / kWidth * kSlots;

  // The first kWidth states of a stack stay zero. They pad a short vector and lead to dead nodes.
  static constexpr std::size_t kEmpty = kWidth;

  // Which neighbours count. On a narrow board, multiplying by a pattern puts it around a cell.
  struct Reach {
    Vector level_and_below;
    Vector above;
    Vector diagonals;
  };

  struct States {
    Vector bases;
    Vector visited;
    Vector untried;
  };

  // The children of one round, between its halves.
  struct Arrivals {
    Vector visited;
    Vector near;  // the unvisited neighbours
    alignas(Vector) std::array<NodeId, kWidth> ids;
  };

  // One board in progress.
  struct Slot {
    typename Lanes::Symbols symbols;
    typename Lanes::Symbols neighbours;  // in a table of the same kind, if the lanes look them up
    std::array<typename Lanes::Probe, 8> probes;
    Arrivals arrivals;
    Slot* next;
    std::size_t top;
    std::size_t hit_count;
    std::size_t deadline;
    std::optional<std::size_t> board;
    std::unique_ptr<Hit[]> hits;
    std::unique_ptr<std::uint32_t[]> hit_cells;  // with bonuses; appraise() makes them worths
    bool has_bonuses;
    LaneLayout layout;
    LaneBonuses bonuses;
    std::array<std::uint32_t, kStackSize + 2 * kWidth> bases, visited, untried;
  };

  template <LaneShape Shape>
  [[GRIDWALK_LANES]] void solve_shape(const LaneWork& work) {
    const Node* const nodes = trie_.nodes();
    const Reach reach{Vector{} + (diagonals_ ? 0x0707 : 0x0207),
                      Vector{} + (diagonals_ ? 0x07 : 0x02), Vector{} + (diagonals_ ? ~0U : 0)};
    std::size_t next_board = 0;
    std::size_t busy = 0;
    for (Slot& slot : slots_) {
      std::memset(&slot.arrivals, 0, sizeof slot.arrivals);
      slot.deadline = kMaxTurns;
      busy += start_next<Shape>(slot, reach, work, next_board) ? 1 : 0;
    }
    Slot* arriving = &slots_[0];
    for (std::size_t turn = 0; busy > 0; ++turn) {
      Slot& slot = *arriving;
      arriving = slot.next;
      if (Lanes::kPrefetches) {
        for (const NodeId id : arriving->arrivals.ids) __builtin_prefetch(nodes + id);
      }
      Vector children;
      Vector links;
      Lanes::gather(nodes, slot.arrivals.ids.data(), children, links);
      step<Shape>(*arriving->next, reach, work);
      arrive<Shape>(slot, children, links);

      const bool going = slot.top > kEmpty && slot.top <= kStackSize && turn < slot.deadline;
      if (going || !slot.board) [[likely]]
        continue;
      finish<Shape>(slot, work);
      slot.deadline = turn + kMaxTurns;
      busy -= start_next<Shape>(slot, reach, work, next_board) ? 0 : 1;
    }
  }

  // Gives the slot the next board of this shape, with a state for each cell that starts a word.
  template <LaneShape Shape>
  [[GRIDWALK_LANES, gnu::noinline]] bool start_next(Slot& slot, const Reach& reach,
                                                    const LaneWork& work, std::size_t& next) {
    slot.board.reset();
    slot.top = kEmpty;
    slot.hit_count = 0;
    for (; !slot.board; ++next) {
      if (next == work.boards.size()) return false;
      if (lane_shape(work.boards[next]) != Shape) continue;
      const Board& board = work.boards[next];
      slot.has_bonuses = !board.bonuses.empty();
      if (slot.layout.assign(board, Shape, trie_.shortcut()) &&
          (!slot.has_bonuses || slot.bonuses.assign(board, slot.layout, lexicon_))) {
        slot.board = next;
      } else {
        work.declined.push_back(next);
      }
    }

    const auto& symbols = slot.layout.symbols;
    slot.symbols = Lanes::load_symbols(symbols.data());
    for (int bit = first_bit(Shape); bit < 8; ++bit) {
      const std::uint32_t four =
          symbols[bit] | symbols[bit + 8] << 8 | symbols[bit + 16] << 16 | symbols[bit + 24] << 24;
      slot.probes[bit] = Lanes::make_probe(four, bit);
    }

    if constexpr (Lanes::kLooksUpNeighbours) {
      auto& [high, low] = slot.neighbours = Lanes::cell_bits();
      for (Vector* cells : {&high, &low}) {
        *cells = neighbours<Shape>(slot.layout, reach, *cells) & ~*cells & slot.layout.playable;
      }
    }

    const Node root = trie_.nodes()[Trie::kRoot];
    const Vector children = Vector{} + root.children;
    const std::uint32_t starts = cells_that_follow<Shape>(slot, children)[0] & slot.layout.playable;
    for (std::size_t first = 0; first < 32; first += kWidth) {
      push<Shape>(slot, slot.top,
                  {Vector{} + root.child(0), Vector{} + ~slot.layout.playable,
                   Lanes::lane_bits() << first & starts});
    }
    return true;
  }

  // Pops a vector of states, takes one untried cell from each, and pushes back those with more.
  template <LaneShape Shape>
  [[GRIDWALK_LANES, gnu::always_inline]] void step(Slot& slot, const Reach& reach,
                                                   const LaneWork& work) const {
    const std::size_t first = slot.top - kWidth;
    const auto [bases, visited, untried] = states_at<Shape>(slot, first);
    const Vector cell = untried & -untried;
    push<Shape>(slot, std::max(first, kEmpty), {bases, visited, untried ^ cell});

    store(slot.arrivals.ids.data(), bases + Lanes::symbol_at(slot.symbols, cell));
    slot.arrivals.visited = visited | cell;
    if constexpr (Lanes::kLooksUpNeighbours) {
      slot.arrivals.near = Lanes::symbol_at(slot.neighbours, cell) & ~visited;
    } else {
      slot.arrivals.near = neighbours<Shape>(slot.layout, reach, cell) & ~(visited | cell);
    }
    if (slot.layout.unfinished != 0 && Lanes::overlap(cell, Vector{} + slot.layout.unfinished))
        [[unlikely]] {
      finish_tiles(slot, work.boards[*slot.board], cell & slot.layout.unfinished);
    }
  }

  [[GRIDWALK_LANES, gnu::noinline]] void finish_tiles(Slot& slot, const Board& board,
                                                      Vector cell) const {
    for (unsigned lanes = Lanes::nonzero(cell); lanes != 0; lanes &= lanes - 1) {
      const int lane = std::countr_zero(lanes);
      const Tile tile = slot.layout.tiles[std::countr_zero(cell[lane])];
      slot.arrivals.ids[lane] = trie_.finish(slot.arrivals.ids[lane], board.letters(tile));
    }
  }

  // Notes the words among the new nodes, and pushes those that can go on.
  template <LaneShape Shape>
  [[GRIDWALK_LANES, gnu::always_inline]] static void arrive(Slot& slot, Vector children,
                                                            Vector links) {
    const Vector grades = links & kGradeMask;
    const unsigned words = Lanes::nonzero(grades);
    const Vector hits = load(slot.arrivals.ids.data()) << kGradeBits | grades;
    const std::size_t hit_count = slot.hit_count;
    store(&slot.hits[hit_count], Lanes::compress(Lanes::selection(words), hits));
    if (slot.has_bonuses) {
      store(&slot.hit_cells[hit_count],
            Lanes::compress(Lanes::selection(words), slot.arrivals.visited));
    }
    slot.hit_count = hit_count + std::popcount(words);

    push<Shape>(slot, slot.top,
                {links >> kGradeBits, slot.arrivals.visited,
                 cells_that_follow<Shape>(slot, children) & slot.arrivals.near});
  }

  template <LaneShape Shape>
  static void finish(Slot& slot, const LaneWork& work) {
    if (slot.top != kEmpty) return work.declined.push_back(*slot.board);
    std::fill_n(&slot.hits[slot.hit_count], kHitBlock, 0);
    const std::size_t padded = (slot.hit_count + kHitBlock - 1) / kHitBlock * kHitBlock;
    const std::span<const Hit> hits(slot.hits.get(), padded);
    Answer& answer = work.answers[*slot.board];
    if (!slot.has_bonuses) return work.tally.from_hits(hits, work.detail, answer);
    appraise<Shape>(slot);
    work.tally.from_valued_hits(hits, {slot.hit_cells.get(), slot.hit_count}, work.detail, answer);
  }

  // Replaces each hit's cells by what their letters are worth.
  template <LaneShape Shape>
  [[GRIDWALK_LANES, gnu::noinline]] static void appraise(Slot& slot) {
    const LaneBonuses& bonuses = slot.bonuses;
    for (std::size_t first = 0; first < slot.hit_count; first += kWidth) {
      const Vector cells = load(&slot.hit_cells[first]);
      Vector sum{};
#pragma GCC unroll 32
      for (int bit = 0; bit < 32; ++bit) {
        if (bit % 8 >= first_bit(Shape))
          sum = (cells & 1U << bit) != 0 ? sum + bonuses.worths[bit] : sum;
      }
      Vector value = sum & ~0xffU;
      for (std::uint32_t left = bonuses.multiplying; left != 0; left &= left - 1) {
        value =
            (cells & (left & -left)) != 0 ? value * bonuses.times[std::countr_zero(left)] : value;
      }
      store(&slot.hit_cells[first], value | (sum & 0xff));
    }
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

  // May include the cell itself, and bits that are no cell.
  template <LaneShape Shape>
  [[GRIDWALK_LANES]] static Vector neighbours(const LaneLayout& layout, const Reach& reach,
                                              Vector cell) {
    if (Shape == LaneShape::kNarrow) {
      return (cell >> 1) * reach.level_and_below | (cell >> 9) * reach.above;
    }
    const Vector beside = (cell & layout.has_left) >> 1 | (cell & layout.has_right) << 1;
    const Vector row = cell | (beside & reach.diagonals);
    const Vector shift = Vector{} + layout.row_shift;
    return beside | row << shift | row >> shift;
  }

  // Keeps the states that have a cell to try. A narrow board leaves half of each byte spare, so
  // both its masks share a field.
  template <LaneShape Shape>
  [[GRIDWALK_LANES, gnu::always_inline]] static void push(Slot& slot, std::size_t top,
                                                          States states) {
    const unsigned alive = Lanes::nonzero(states.untried);
    const auto selection = Lanes::selection(alive);
    if (Shape == LaneShape::kNarrow) {
      states.untried |= states.visited >> 4 & ~kNarrowCells;
    } else {
      store(&slot.visited[top], Lanes::compress(selection, states.visited));
    }
    store(&slot.untried[top], Lanes::compress(selection, states.untried));
    store(&slot.bases[top], Lanes::compress(selection, states.bases));
    slot.top = top + std::popcount(alive);
  }

  template <LaneShape Shape>
  [[GRIDWALK_LANES, gnu::always_inline]] static States states_at(const Slot& slot,
                                                                 std::size_t first) {
    const Vector bases = load(&slot.bases[first]);
    const Vector untried = load(&slot.untried[first]);
    if (Shape == LaneShape::kNarrow) return {bases, untried << 4, untried & kNarrowCells};
    return {bases, load(&slot.visited[first]), untried};
  }

  [[GRIDWALK_LANES]] static Vector load(const void* from) {
    Vector vector;
    std::memcpy(&vector, from, sizeof vector);
    return vector;
  }

  [[GRIDWALK_LANES]] static void store(void* to, Vector vector) {
    std::memcpy(to, &vector, sizeof vector);
  }

  const Lexicon& lexicon_;
  const Trie& trie_;
  const bool diagonals_;
  std::array<Slot, kSlots> slots_{};
};

}  // namespace
}  // namespace gridwalk::boggle
