#include "core/boggle/level_search.h"

#include <algorithm>
#include "core/stop_token.h"

namespace gridwalk::boggle {
namespace {

// A walk keeps off the cells of this many moves, and so cannot cross itself within one more.
constexpr int kRecentMoves = 4;

// What each costs, in the steps of a kernel.
constexpr std::uint64_t kStepsPerBudgetStep = 4;
constexpr std::uint64_t kStepsPerEnding = 3;
constexpr std::uint64_t kStepsPerDeepStep = 3;

constexpr std::uint64_t kMostBudgetAtOnce = 1 << 20;

// The steps from a few starting cells, past which walks have multiplied and the Tracer does better.
// That comes sooner with a small trie, but never on a board that a lane kernel could finish.
std::uint64_t steps_before_giving_up(const Trie& trie, const Board& board) {
  const std::uint64_t for_any_trie =
      board.tiles.size() <= 32 ? kMostBudgetAtOnce / 4 : 1024 * LevelSearch::kFewStarts;
  return kStepsPerBudgetStep * std::min(kMostBudgetAtOnce, for_any_trie + 16 * trie.size());
}

std::uint8_t moves_free_after(unsigned trail, int moves) {
  unsigned free = 0xff;
  for (Cell back; moves > 0; --moves, trail >>= kMoveBits) {
    back = {back.row - kMoves[trail % 8].row, back.col - kMoves[trail % 8].col};
    free &= ~(1U << (std::find(kMoves.begin(), kMoves.end(), back) - kMoves.begin()));
  }
  return free;
}

const std::uint8_t* free_moves_by_trail(int moves) {
  static const auto tables = [] {
    std::array<std::vector<std::uint8_t>, kRecentMoves + 1> all;
    for (int made = 0; made <= kRecentMoves; ++made) {
      for (unsigned trail = 0; trail < 1U << made * kMoveBits; ++trail) {
        all[made].push_back(moves_free_after(trail, made));
      }
    }
    return all;
  }();
  return tables[moves].data();
}

template <int kMade>
bool crosses_itself(Walk walk, const std::array<std::int32_t, 8>& offsets) {
  std::array<std::int32_t, kMade + 1> spots{};
  bool crosses = false;
#pragma GCC unroll 10
  for (int made = 1; made <= kMade; ++made) {
    spots[made] = spots[made - 1] + offsets[move_of(walk, made - 1)];
    for (int before = 0; before < made - kRecentMoves - 1; ++before)
      crosses |= spots[before] == spots[made];
  }
  return crosses;
}

}  // namespace

void LevelSearch::Queue::make_room(std::size_t more) {
  const std::size_t needed = size + more + 2 * Slice::kBlock;
  if (needed <= ids.size()) [[likely]]
    return;
  ids.resize(needed + needed / 4);
  walks.resize(ids.size());
}

// Several at a time, past the last if need be, since their number is hard to predict.
inline void LevelSearch::Queue::push_common_children(Node parent, Walk walk) {
  constexpr int kAtOnce = 6;
  std::uint32_t left = parent.children & kCommonSymbols;
  NodeId* const first_id = ids.data();
  Walk* const first_walk = walks.data();
  std::size_t end = size;
  do {
    const std::size_t first = end;
#pragma GCC unroll 6
    for (int i = 0; i < kAtOnce; ++i, left &= left - 1) {
      first_id[first + i] = parent.child(std::countr_zero(left | 1U << 31));
      first_walk[first + i] = walk;
      end += left != 0 ? 1 : 0;
    }
  } while (left != 0);
  size = end;
}

LevelSearch::LevelSearch(const Lexicon& lexicon, AdvanceSlice* kernel)
    : kernel_(kernel),
      frame_(lexicon.rules().neighbours),
      appraiser_(lexicon),
      deep_walk_(lexicon.rules().neighbours),
      slice_(std::make_unique_for_overwrite<Slice>()) {}

SearchedCells LevelSearch::run(const Trie& trie, const Board& board, CellRange starts,
                               Wanted wanted) {
  trie_ = &trie;
  board_ = &board;
  wanted_ = wanted;
  found_nodes_.begin(trie, wanted);
  if (starts.size() == 0) return {starts.end, 0};
  frame_.lay(board, starts, trie.shortcut());
  if (wanted == Wanted::kBestPaths) appraiser_.prepare(board, frame_);
  if (levels_cols_ != board.size.cols) prepare_levels();

  SearchedCells searched{starts.first, 0};
  for (std::size_t at_once = kManyStarts; searched.end < starts.end;) {
    check_for_stop();
    const CellRange some{searched.end, std::min(searched.end + at_once, starts.end)};
    const bool last_try = some.size() <= kFewStarts;
    most_steps_ = steps_before_giving_up(trie, board) / (last_try ? 1 : 8);
    const std::size_t known = found_nodes_.size();
    const bool whole = walk_from(some);
    if (!whole) found_nodes_.truncate(known);
    if (!whole && !last_try) {
      at_once = kFewStarts;
      continue;
    }
    searched.steps += (whole ? steps_ : most_steps_) / kStepsPerBudgetStep;
    if (!whole) break;
    searched.end = some.end;
    if (searched.steps > 4 * kMostBudgetAtOnce + kStepsPerCell * (searched.end - starts.first))
      break;
  }
  return searched;
}

void LevelSearch::prepare_levels() {
  levels_cols_ = board_->size.cols;
  for (int moves = 0; moves < kLevels; ++moves) {
    Level& level = levels_[moves];
    const int shift = kSpotBits + PackedPath::shift_of_move(moves);
    for (Walk move = 0; move < 8; ++move)
      level.moves[move] = (move << shift) + frame_.offsets()[move];
    const int recent = std::min(moves, kRecentMoves);
    level.free_moves = free_moves_by_trail(recent);
    level.recent_shift = shift + kMoveBits;
    level.recent_mask = (1U << recent * kMoveBits) - 1;
  }
}

// False if the walks take too many steps. The queues stay short, since the longest walks go first
// once they fill a slice.
bool LevelSearch::walk_from(CellRange starts) {
  steps_ = 0;
  begin_walks(starts);
  for (int shortest = 0; shortest <= kLevels; ++shortest) {
    for (int moves = shortest; moves >= shortest;) {
      if (queues_[moves].size < (moves == shortest ? 1 : Slice::kMost)) {
        --moves;
      } else if (moves < kLevels) {
        advance(moves++);
      } else {
        finish_long_walks();
      }
      if (steps_ > most_steps_) return false;
    }
  }
  return true;
}

void LevelSearch::begin_walks(CellRange starts) {
  for (Queue& queue : queues_) queue.size = 0;
  Queue& queue = queues_.front();
  queue.make_room(starts.size());
  const Node root = trie_->nodes()[Trie::kRoot];
  const int cols = board_->size.cols;
  Cell cell{static_cast<int>(starts.first / cols), static_cast<int>(starts.first % cols)};
  for (std::size_t i = 0; i < starts.size(); ++i) {
    starts_[i] = {cell, 0, 0};
    cell = cell.col + 1 < cols ? Cell{cell.row, cell.col + 1} : Cell{cell.row + 1, 0};
    const Walk walk = i << kStartShift | frame_.spot(starts.first + i);
    const Tile tile = board_->tiles[starts.first + i];
    if (tile < kCommonLetters) [[likely]] {
      queue.push(root.has(tile) ? root.child(tile) : Trie::kDead, walk);
    } else {
      queue.make_room(kMaxLetters + starts.size());
      follow_tile(*trie_, *board_, root, tile, [&](NodeId node) { queue.push(node, walk); });
    }
  }
}

void LevelSearch::advance(int moves) {
  Queue& queue = queues_[moves];
  Queue& next = queues_[moves + 1];
  Slice& slice = *slice_;
  const std::size_t count = std::min(queue.size, Slice::kMost);
  std::fill_n(&queue.ids[queue.size], Slice::kBlock, Trie::kDead);
  std::fill_n(&queue.walks[queue.size], Slice::kBlock, 0);
  queue.size -= count;
  steps_ += count;

  slice.trie = trie_->nodes();
  slice.frame = &frame_;
  slice.level = &levels_[moves];
  slice.ids = &queue.ids[queue.size];
  slice.walks = &queue.walks[queue.size];
  slice.count = (count + Slice::kBlock - 1) / Slice::kBlock * Slice::kBlock;
  next.make_room(8 * slice.count);
  slice.next_ids = &next.ids[next.size];
  slice.next_walks = &next.walks[next.size];
  kernel_(slice);
  next.size += slice.next_count;
  steps_ += kStepsPerEnding * slice.ending_count;
  if (slice.detour_count > 0) take_detours(moves);
  if (slice.ending_count > 0) note_endings(moves);
}

void LevelSearch::take_detours(int moves) {
  const Slice& slice = *slice_;
  Queue& next = queues_[moves + 1];
  for (const std::size_t detour : std::span(slice.detours).first(slice.detour_count)) {
    next.make_room(kMaxLetters);
    const Walk walk = slice.walks[detour / 8] + levels_[moves].moves[detour % 8];
    const Node parent = slice.nodes[detour / 8];
    if (slice.is_common_wildcard(detour)) {
      next.push_common_children(parent, walk);
    } else {
      follow_tile(*trie_, *board_, parent, board_->tiles[frame_.place(spot_of(walk))],
                  [&](NodeId node) { next.push(node, walk); });
    }
  }
}

void LevelSearch::note_endings(int moves) {
  if (moves > kRecentMoves + 1) drop_crossed_endings<kRecentMoves + 2>(moves);
  const std::size_t count = slice_->ending_count;
  const std::uint16_t* const endings = slice_->endings.data();
  const auto node_at = [endings, ids = slice_->ids](std::size_t i) { return ids[endings[i]]; };
  const auto walk_at = [endings, walks = slice_->walks](std::size_t i) {
    return walks[endings[i]];
  };
  const auto path_of = [moves, starts = starts_.data()](Walk walk) {
    return starts[walk >> kStartShift].going(trail_of(walk), moves);
  };
  if (wanted_ == Wanted::kWords) {
    found_nodes_.add_words(count, node_at);
  } else if (wanted_ == Wanted::kFirstPaths) {
    found_nodes_.add_ways(count, node_at, [=, &trie = *trie_](std::size_t i) {
      trie.prefetch_word_at(node_at(i));
      return path_of(walk_at(i));
    });
  } else {
    found_nodes_.add_ways(count, node_at, [&](std::size_t i) {
      const Walk walk = walk_at(i);
      if (const auto value = appraiser_.of_walk(walk, moves)) [[likely]]
        return Way{path_of(walk), *value};
      unpack(walk, moves);
      return Way{path_of(walk), value_of_path(node_at(i))};
    });
  }
}

// With the moves a constant, the checks unroll and take no branch.
template <int kMade>
void LevelSearch::drop_crossed_endings(int moves) {
  if constexpr (kMade + 1 < kLevels) {
    if (moves > kMade) return drop_crossed_endings<kMade + 1>(moves);
  }
  Slice& slice = *slice_;
  std::size_t kept = 0;
  for (const std::uint16_t ending : std::span(slice.endings).first(slice.ending_count)) {
    slice.endings[kept] = ending;
    kept += crosses_itself<kMade>(slice.walks[ending], frame_.offsets()) ? 0 : 1;
  }
  slice.ending_count = kept;
}

// Those that have no room for another move.
void LevelSearch::finish_long_walks() {
  Queue& queue = queues_.back();
  for (; queue.size > 0; --queue.size) {
    const Walk walk = queue.walks[queue.size - 1];
    ++steps_;
    if (crosses_itself<kLevels>(walk, frame_.offsets())) continue;
    unpack(walk, kLevels);
    const PackedPath begun = starts_[walk >> kStartShift].going(trail_of(walk), kLevels);
    deep_walk_.run(*trie_, *board_, path_, queue.ids[queue.size - 1], [&](NodeId node) {
      steps_ += kStepsPerDeepStep;
      if (steps_ > most_steps_) return false;
      if (trie_->nodes()[node].grade() != 0)
        note_long_word(node, path_.size() > kLevels + 1 ? begun.unfinished() : begun);
      return true;
    });
  }
}

void LevelSearch::note_long_word(NodeId node, PackedPath path) {
  steps_ += kStepsPerEnding;
  const auto node_at = [node](std::size_t) { return node; };
  if (wanted_ == Wanted::kWords) return found_nodes_.add_words(1, node_at);
  const bool valued = wanted_ == Wanted::kBestPaths;
  if (valued) steps_ += path_.size();
  const Way way{path, valued ? value_of_path(node) : 0};
  found_nodes_.add_ways(1, node_at, [&](std::size_t) { return way; });
}

// Puts the walk's cells in path_.
void LevelSearch::unpack(Walk walk, int moves) {
  path_.resize(moves + 1);
  path_[moves] = frame_.place(spot_of(walk));
  for (int i = moves; i-- > 0;) path_[i] = path_[i + 1] - frame_.offsets()[move_of(walk, i)];
}

std::uint64_t LevelSearch::value_of_path(NodeId node) {
  return appraiser_.of_path(path_, trie_->word_at(node), steps_, most_steps_);
}

}  // namespace gridwalk::boggle
