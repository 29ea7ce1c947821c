// The algorithm of the lane kernels, written once over a set of vector operations (`Lanes`).
//
// A search state is a trie node, the cells visited, and the cells still to try next. A board has a
// stack of states, and a round takes a vector of them one step further without a branch. A round
// has three phases: step picks the next nodes, gather loads them, and arrive looks at them. Eight
// boards take each phase together, so that their cache misses overlap and no phase waits for the
// one before. For paths and hints, a state also has a trail.
//
// A kernel's file defines GRIDWALK_LANES as its target attribute before it includes this one.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "core/boggle/kernels/lane_hits.h"
#include "core/boggle/kernels/lane_kernel.h"

namespace gridwalk::boggle {
namespace {

template <typename Lanes>
class LaneWalk final : public LaneKernel {
 public:
  explicit LaneWalk(const Lexicon& lexicon)
      : lexicon_(lexicon),
        trie_(lexicon.trie()),
        diagonals_(lexicon.rules().neighbours == Neighbours::kEight) {
    for (Slot& slot : slots_) {
      for (std::size_t field = 0; field < slot.stack.size(); field += kColumn)
        std::fill_n(&slot.stack[field], kEmpty, 0);
    }
  }

  void solve(const LaneWork& work) override {
    const LaneMode mode = lay_out(work);
    if (mode == LaneMode::kPlain) return solve_shapes<LaneMode::kPlain>(work);
    if (mode == LaneMode::kGeneral) return solve_shapes<LaneMode::kGeneral>(work);
    solve_shapes<LaneMode::kTraced>(work);
  }

 private:
  using Vector = typename Lanes::Vector;
  using Hits = LaneHits<Lanes>;
  static constexpr std::size_t kWidth = sizeof(Vector) / sizeof(std::uint32_t);
  static constexpr std::size_t kSlots = 8;
  static constexpr std::size_t kMaxRounds = (std::size_t{1} << 17) / kWidth;

  // Limits are checked only now and then, since a round adds at most a vector of states or hits.
  static constexpr std::size_t kRoundsBetweenChecks = Hits::kSpare / kWidth;
  static constexpr std::size_t kMostStates = 40 * kWidth;

  // A stack has a column for each field. A narrow board needs only the first two.
  static constexpr std::size_t kColumn = kMostStates + Hits::kSpare + 3 * kWidth;
  enum Field : std::size_t {
    kBases = 0,
    kUntried = kColumn,
    kVisited = 2 * kColumn,
    kHeads = 3 * kColumn,
    kMoves = 4 * kColumn
  };

  // The first kWidth states of a stack stay zero. They pad a short vector and lead to dead nodes.
  static constexpr std::size_t kEmpty = kWidth;

  // Which neighbours count. On a narrow board, multiplying by a pattern puts it around a cell.
  struct Reach {
    Vector level_and_below;
    Vector above;
    Vector diagonals;
    typename Lanes::Numbers narrow;  // the neighbours of each cell, if the lanes look them up
  };

  struct Trails {
    Vector heads;
    Vector moves;
  };

  // A narrow board leaves half of each byte of `untried` spare, and keeps `visited` there.
  struct States {
    Vector bases;
    Vector untried;
    Vector visited;
    Trails trails;
  };

  // The children of one round, between its phases.
  struct Arrivals {
    alignas(Vector) std::array<NodeId, kWidth> ids;
    Vector children;
    Vector links;
    Vector near;  // the unvisited neighbours, in place of the cells to try
    Vector visited;
    Trails trails;
  };

  // One board in progress.
  struct Slot {
    Arrivals arrivals;
    typename Lanes::Symbols symbols;
    std::array<typename Lanes::Probe, 8> probes;
    typename Lanes::Numbers neighbours;  // on a wide board, as in a Reach
    typename Lanes::Symbols numbers;     // for trails
    std::array<std::uint32_t, 5 * kColumn> stack;
    LaneLayout layout;
    std::size_t board;
    std::size_t first_round;

    TrailTables trail_tables;
    std::uint32_t* top;
    Hits hits;

    std::uint32_t* bottom() { return &stack[kEmpty]; }
  };

  // Slots that began at the same place in a page would share the same few sets of the cache.
  static constexpr std::size_t kPage = 4096;
  struct SpacedSlot : Slot {
    std::array<char, kPage - sizeof(Slot) % kPage + kPage * 5 / kSlots> spacing;
  };

  // All at once, so that a layout's bytes have been stored long before a vector loads them.
  LaneMode lay_out(const LaneWork& work) {
    bool is_plain = true;
    if (layouts_.size() < work.boards.size()) layouts_.resize(work.boards.size());
    for (std::vector<std::size_t>& boards : waiting_) boards.clear();
    for (std::size_t i = work.boards.size(); i-- > 0;) {
      const Board& board = work.boards[i];
      const LaneShape shape = lane_shape(board.size);
      const bool needs_best_paths = work.detail == Detail::kPaths && !board.bonuses.empty();
      const bool fits = shape != LaneShape::kNone && !needs_best_paths &&
                        layouts_[i].assign(board, shape, trie_.shortcut());
      (fits ? waiting(shape) : work.declined).push_back(i);
      is_plain &= !fits || (layouts_[i].unfinished == 0 && board.bonuses.empty());
    }
    if (work.detail == Detail::kPaths || work.with_hints) return LaneMode::kTraced;
    return is_plain ? LaneMode::kPlain : LaneMode::kGeneral;
  }

  template <LaneMode Mode>
  void solve_shapes(const LaneWork& work) {
    if (!waiting(LaneShape::kNarrow).empty()) solve_shape<LaneShape::kNarrow, Mode>(work);
    if (!waiting(LaneShape::kWide).empty()) solve_shape<LaneShape::kWide, Mode>(work);
  }

  std::vector<std::size_t>& waiting(LaneShape shape) { return waiting_[static_cast<int>(shape)]; }

  template <LaneShape Shape, LaneMode Mode>
  [[GRIDWALK_LANES]] void solve_shape(const LaneWork& work) {
    Reach reach{Vector{} + (diagonals_ ? 0x0705 : 0x0205),
                Vector{} + (diagonals_ ? 0x07 : 0x02),
                Vector{} + (diagonals_ ? ~0U : 0),
                {}};
    reach.narrow = neighbour_table<LaneShape::kNarrow>({}, reach);

    std::array<Slot*, kSlots> slots{};
    std::size_t busy = 0;
    for (; busy < kSlots && start_next<Shape, Mode>(slots_[busy], reach, work, 0); ++busy) {
      slots[busy] = &slots_[busy];
    }
    for (std::size_t round = 0; busy > 0;) {
      unsigned ended = walk<Shape, Mode>({slots.data(), busy}, reach, work, round);
      if (round % kRoundsBetweenChecks == 0) ended |= past_limits({slots.data(), busy}, round);
      for (const std::size_t last = busy - 1; ended != 0; ended &= ended - 1) {
        Slot*& slot = slots[last - std::countr_zero(ended)];

        const bool is_solved =
            slot->top == slot->bottom() &&
            slot->hits.template tally<Shape, Mode>(slot->layout, work, work.answers[slot->board]);
        if (!is_solved) work.declined.push_back(slot->board);
        if (!start_next<Shape, Mode>(*slot, reach, work, round)) slot = slots[--busy];
      }
    }
  }

  // Goes on until limits are to be checked or some boards have ended. Returns a bit for each of
  // those, the first highest. It calls nothing, so its constants stay in registers.
  template <LaneShape Shape, LaneMode Mode>
  [[GRIDWALK_LANES, gnu::noinline]] unsigned walk(std::span<Slot* const> slots, const Reach& given,
                                                  const LaneWork& work, std::size_t& round) const {
    const Node* const nodes = trie_.nodes();
    const Reach reach = given;
    unsigned ended = 0;
    do {
      for (Slot* const slot : slots) step<Shape, Mode>(*slot, reach, work);
      for (Slot* const slot : slots) {
        Arrivals& arrivals = slot->arrivals;
        Lanes::gather(nodes, arrivals.ids.data(), arrivals.children, arrivals.links);
      }
      for (Slot* const slot : slots) {
        arrive<Shape, Mode>(*slot);
        ended = 2 * ended + (slot->top <= slot->bottom() ? 1 : 0);
      }
    } while (++round % kRoundsBetweenChecks != 0 && ended == 0);
    return ended;
  }

  // Likewise a bit for each.
  static unsigned past_limits(std::span<Slot* const> slots, std::size_t round) {
    unsigned bits = 0;
    for (Slot* const slot : slots) {
      const bool is_late = round + kRoundsBetweenChecks > slot->first_round + kMaxRounds;
      const bool is_full = slot->top > slot->bottom() + kMostStates || slot->hits.is_full();
      bits = 2 * bits + (is_late || is_full ? 1 : 0);
    }
    return bits;
  }

  // Gives the slot the next board of this shape, with a state for each cell that starts a word.
  template <LaneShape Shape, LaneMode Mode>
  [[GRIDWALK_LANES, gnu::noinline]] bool start_next(Slot& slot, const Reach& reach,
                                                    const LaneWork& work, std::size_t round) {
    for (std::vector<std::size_t>& boards = waiting(Shape);; work.declined.push_back(slot.board)) {
      if (boards.empty()) return false;
      slot.board = boards.back();
      boards.pop_back();
      if (slot.hits.template begin<Mode>(work.boards[slot.board], layouts_[slot.board], lexicon_))
        break;
    }
    const LaneLayout& layout = layouts_[slot.board];
    if (Shape == LaneShape::kWide) slot.neighbours = neighbour_table<Shape>(layout, reach);
    slot.layout = layout;
    slot.top = slot.bottom();
    slot.first_round = round;

    slot.symbols = Lanes::load_symbols(layout.symbols.data());
#pragma GCC unroll 8
    for (int bit = first_bit(Shape); bit < 8; ++bit) {
      slot.probes[bit] = Lanes::make_probe(slot.symbols, bit);
    }
    if constexpr (Mode == LaneMode::kTraced) {
      slot.trail_tables.assign(layout);
      slot.numbers = Lanes::load_symbols(slot.trail_tables.numbers.data());
    }

    const Node root = trie_.nodes()[Trie::kRoot];
    const Vector starts =
        cells_that_follow<Shape>(slot, Vector{} + root.children) & layout.playable;
#pragma GCC unroll 8
    for (std::uint32_t first = 0; first < (Shape == LaneShape::kNarrow ? 16 : 32);
         first += kWidth) {
      const Vector cells = Lanes::lane_numbers() + first;
      const Vector bits = Shape == LaneShape::kNarrow ? (cells & ~3U) + cells + 4 : cells;
      States states{Vector{} + root.child(0),
                    (Vector{} + 1) << bits & starts,
                    Vector{} + ~layout.playable,
                    {}};
      if (Shape == LaneShape::kNarrow) states.untried |= states.visited >> 4 & ~kNarrowCells;
      if (Mode == LaneMode::kTraced)
        states.trails.heads = load(&slot.trail_tables.first_heads[first]);
      push<Shape, Mode>(slot, slot.top, states);
    }
    return true;
  }

  // Pops a vector of states, takes one untried cell from each, and pushes back those with more.
  template <LaneShape Shape, LaneMode Mode>
  [[GRIDWALK_LANES, gnu::always_inline]] void step(Slot& slot, const Reach& reach,
                                                   const LaneWork& work) const {
    constexpr bool kIsNarrow = Shape == LaneShape::kNarrow;
    std::uint32_t* const first = slot.top - kWidth;
    const auto [bases, untried, wide_visited, trails] = states_at<Shape, Mode>(first);
    const Vector cells = kIsNarrow ? untried & kNarrowCells : untried;
    const Vector cell = cells & -cells;
    const Vector visited = kIsNarrow ? untried << 4 : wide_visited;

    Arrivals& arrivals = slot.arrivals;
    store(arrivals.ids.data(), bases + Lanes::symbol_at(slot.symbols, cell));
    Vector near;
    if constexpr (Lanes::kLooksUpNeighbours) {
      near = Lanes::number_at(kIsNarrow ? reach.narrow : slot.neighbours, cell);
    } else {
      near = neighbours<Shape>(slot.layout, reach, cell);
    }
    arrivals.near = kIsNarrow ? (near & ~(visited & kNarrowCells)) | (untried & ~kNarrowCells)
                              : near & ~visited;
    if (!kIsNarrow) arrivals.visited = visited | cell;
    if (Mode == LaneMode::kTraced)
      arrivals.trails = extended(trails, Lanes::symbol_at(slot.numbers, cell));
    push<Shape, Mode>(slot, std::max(first, slot.bottom()),
                      {bases, untried ^ cell, visited, trails});

    const std::uint32_t unfinished = Mode == LaneMode::kPlain ? 0 : slot.layout.unfinished;
    if (unfinished != 0 && Lanes::overlap(cell, Vector{} + unfinished)) [[unlikely]] {
      finish_tiles(slot, work.boards[slot.board], cell & unfinished);
    }
  }

  // The numbers of the eight cells round one differ from its own by -4 to 4, in the order of
  // kMoves.
  [[GRIDWALK_LANES, gnu::always_inline]] static Trails extended(Trails trails, Vector number) {
    const Vector difference = number - (trails.heads & 0xff);
    const Vector move = difference + 3 + (difference >> 31);
    const Vector shift = trails.heads >> kHeadShift;
    return {trails.heads + difference + (kMoveBits << kHeadShift),
            trails.moves | move << (32 - kMoveBits) >> (shift < 31 ? shift : 31)};
  }

  [[GRIDWALK_LANES, gnu::noinline]] void finish_tiles(Slot& slot, const Board& board,
                                                      Vector cell) const {
    for (unsigned lanes = Lanes::any_of(cell, ~0U); lanes != 0; lanes &= lanes - 1) {
      const int lane = std::countr_zero(lanes);
      const Tile tile = board.tiles[slot.layout.place_of(cell[lane])];
      slot.arrivals.ids[lane] = trie_.finish(slot.arrivals.ids[lane], board.letters(tile));
    }
  }

  // Notes the words among the new nodes, and pushes those that can go on.
  template <LaneShape Shape, LaneMode Mode>
  [[GRIDWALK_LANES, gnu::always_inline]] static void arrive(Slot& slot) {
    const Arrivals& arrivals = slot.arrivals;
    const Vector links = arrivals.links;
    constexpr bool kIsNarrow = Shape == LaneShape::kNarrow;
    const Vector kept = Vector{} + (kIsNarrow ? ~kNarrowCells : 0);
    const States states{links >> kGradeBits,
                        (cells_that_follow<Shape>(slot, arrivals.children) | kept) & arrivals.near,
                        kIsNarrow ? arrivals.near << 4 : arrivals.visited,
                        Mode == LaneMode::kTraced ? arrivals.trails : Trails{}};
    slot.hits.template add<Mode>(Lanes::any_of(links, kGradeMask),
                                 load(arrivals.ids.data()) << kGradeBits | (links & kGradeMask),
                                 states.visited, states.trails.heads, states.trails.moves);
    push<Shape, Mode>(slot, slot.top, states);
  }

  // The cells anywhere on the board whose symbol is among each lane's children. Bits that are
  // no cell's may be anything.
  template <LaneShape Shape>
  [[GRIDWALK_LANES]] static Vector cells_that_follow(const Slot& slot, Vector children) {
    Vector cells{};
#pragma GCC unroll 8
    for (int bit = first_bit(Shape); bit < 8; ++bit) {
      cells = Lanes::probe(cells, children, slot.probes[bit], bit, bit == first_bit(Shape));
    }
    return cells;
  }

  // May include bits that are no cell. On a narrow board it marks the cell itself as visited.
  template <LaneShape Shape>
  [[GRIDWALK_LANES]] static Vector neighbours(const LaneLayout& layout, const Reach& reach,
                                              Vector cell) {
    if (Shape == LaneShape::kNarrow) {
      const Vector around = (cell >> 1) * reach.level_and_below | (cell >> 9) * reach.above;
      return (around & kNarrowCells) | cell >> 4;
    }
    const Vector beside = (cell & layout.has_left) >> 1 | (cell & layout.has_right) << 1;
    const Vector row = cell | (beside & reach.diagonals);
    const Vector shift = Vector{} + layout.row_shift;
    return (beside | row << shift | row >> shift) & ~cell;
  }

  template <LaneShape Shape>
  [[GRIDWALK_LANES]] static auto neighbour_table(const LaneLayout& layout, const Reach& reach) {
    typename Lanes::Numbers table{};
    if constexpr (Lanes::kLooksUpNeighbours) {
      const auto [high, low] = Lanes::cell_bits();
      table = {neighbours<Shape>(layout, reach, high), neighbours<Shape>(layout, reach, low)};
    }
    return table;
  }

  // Keeps the states that have a cell to try.
  template <LaneShape Shape, LaneMode Mode>
  [[GRIDWALK_LANES, gnu::always_inline]] static void push(Slot& slot, std::uint32_t* top,
                                                          States states) {
    const unsigned alive =
        Lanes::any_of(states.untried, Shape == LaneShape::kNarrow ? kNarrowCells : ~0U);
    const auto selection = Lanes::selection(alive);
    slot.top = top + std::popcount(std::uint64_t{alive});
    store(top + kBases, Lanes::compress(selection, states.bases));
    store(top + kUntried, Lanes::compress(selection, states.untried));
    if (Shape == LaneShape::kWide)
      store(top + kVisited, Lanes::compress(selection, states.visited));
    if (Mode == LaneMode::kTraced) {
      store(top + kHeads, Lanes::compress(selection, states.trails.heads));
      store(top + kMoves, Lanes::compress(selection, states.trails.moves));
    }
  }

  template <LaneShape Shape, LaneMode Mode>
  [[GRIDWALK_LANES, gnu::always_inline]] static States states_at(const std::uint32_t* first) {
    return {
        load(first + kBases), load(first + kUntried),
        Shape == LaneShape::kWide ? load(first + kVisited) : Vector{},
        Mode == LaneMode::kTraced ? Trails{load(first + kHeads), load(first + kMoves)} : Trails{}};
  }

  [[GRIDWALK_LANES]] static Vector load(const void* from) { return load_lanes<Vector>(from); }
  [[GRIDWALK_LANES]] static void store(void* to, Vector vector) { store_lanes(to, vector); }

  const Lexicon& lexicon_;
  const Trie& trie_;
  const bool diagonals_;
  std::vector<LaneLayout> layouts_;
  std::array<std::vector<std::size_t>, 2> waiting_;  // by shape, the next board last
  std::array<SpacedSlot, kSlots> slots_;             // mostly never touched
};

}  // namespace
}  // namespace gridwalk::boggle
