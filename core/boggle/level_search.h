// Finds the words that start in a range of cells, and their paths, on a board of any size and with
// any tiles. One a thread.
//
// Walks wait in a queue for each length, and a level kernel takes a slice of one queue a move
// further. A walk carries its moves in place of a set of cells, and keeps off the last five. So
// only a longer one can cross itself, which is checked when it spells a word.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "core/boggle/appraiser.h"
#include "core/boggle/deep_walk.h"
#include "core/boggle/game/lexicon.h"
#include "core/boggle/kernels/found_words.h"
#include "core/boggle/kernels/level_kernel.h"

namespace gridwalk::boggle {

struct SearchedCells {
  std::size_t end = 0;  // short of the range's end if walks multiplied there
  std::uint64_t steps = 0;
};

class LevelSearch {
 public:
  // It takes many starting cells at a time. If their walks multiply, it tries this few, and then
  // gives up.
  static constexpr std::size_t kFewStarts = 16;
  static constexpr std::uint64_t kStepsPerCell = 4096;  // many times what a natural list takes

  LevelSearch(const Lexicon& lexicon, AdvanceSlice* kernel);

  // `trie` has some or all of the lexicon's words. The steps do not depend on the kernel.
  SearchedCells run(const Trie& trie, const Board& board, CellRange starts, Wanted wanted);

  // Of the last run, up to its end.
  const FoundNodes& found_nodes() const { return found_nodes_; }

 private:
  static constexpr int kLevels = PackedPath::kMostMoves;
  static constexpr std::size_t kManyStarts = 256;
  static_assert(Slice::kMost <= FoundNodes::kMostAtOnce &&
                kManyStarts <= Walk{1} << (64 - kStartShift));

  struct Queue {
    std::vector<NodeId> ids;
    std::vector<Walk> walks;
    std::size_t size = 0;

    void make_room(std::size_t more);
    void push_common_children(Node parent, Walk walk);
    void push(NodeId id, Walk walk) {
      ids[size] = id;
      walks[size++] = walk;
    }
  };

  void prepare_levels();
  bool walk_from(CellRange starts);
  void begin_walks(CellRange starts);
  void advance(int moves);
  void take_detours(int moves);
  void note_endings(int moves);
  template <int kMade>
  void drop_crossed_endings(int moves);
  void finish_long_walks();
  void note_long_word(NodeId node, PackedPath path);
  void unpack(Walk walk, int moves);
  std::uint64_t value_of_path(NodeId node);

  AdvanceSlice* kernel_;
  Frame frame_;
  Appraiser appraiser_;
  DeepWalk deep_walk_;
  FoundNodes found_nodes_;

  const Trie* trie_ = nullptr;
  const Board* board_ = nullptr;
  Wanted wanted_ = Wanted::kWords;
  std::uint64_t steps_ = 0;
  std::uint64_t most_steps_ = 0;

  std::array<Level, kLevels> levels_{};
  int levels_cols_ = 0;
  std::array<Queue, kLevels + 1> queues_;  // by moves made; those of the last are done one by one
  std::array<PackedPath, kManyStarts> starts_;
  std::unique_ptr<Slice> slice_;
  std::vector<std::uint32_t> path_;  // places on the board
};

}  // namespace gridwalk::boggle
