// The portable kernel: finds the words that start in a range of cells, on a board of any size and
// with any tiles. One Sweep a thread.
//
// It keeps a queue of walks, and extends one by a cell at a time without a branch. A walk never
// steps straight back but may otherwise cross itself, so that it needs no set of visited cells.
// Only a walk that spells a new word is checked, by way of the links to its parents.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/boggle/board.h"
#include "core/kernel.h"

namespace gridwalk::boggle {

// Cells by their place in Board::tiles.
struct CellRange {
  std::size_t first = 0;
  std::size_t end = 0;

  std::size_t size() const { return end - first; }
};

struct Find {
  WordId word;
  std::uint32_t not_before;  // no path of the word starts at an earlier cell of the range
};

struct Swept {
  std::vector<Find> finds;
  std::size_t end = 0;  // short of the range's end if walks multiplied there
  std::uint64_t steps = 0;
};

class Sweep {
 public:
  static constexpr std::size_t kStartsAtOnce = 16;
  static constexpr std::uint64_t kStepsPerCell = 4096;  // many times what a natural list takes

  Sweep(Neighbours neighbours, Kernel kernel);

  void run(const Trie& trie, const Board& board, CellRange starts, Swept& result);

 private:
  // Moves have a bit for each cell around a walk's end:   0  1  2
  // A walk not yet begun has only the move kStay.         4  5  6
  static constexpr int kStay = 5;  //                      8  9 10
  static constexpr int kMoveBits = 12;
  static constexpr std::size_t kMaxWalks = std::size_t{1} << (32 - kMoveBits);

  struct Walk {
    std::uint64_t node;  // the bits of a Node
    std::uint32_t cell;
    std::uint32_t parent_and_moves;
  };

  // A walk whose node has not been loaded yet.
  struct Arrival {
    NodeId node;
    std::uint32_t cell;
    std::uint32_t parent_and_moves;
  };

  void frame(const Board& board, CellRange starts, std::size_t reach);
  std::size_t begin_walks(const Trie& trie, const Board& board, CellRange starts);
  bool extend_walks(const Trie& trie, const Board& board, std::uint64_t& steps);
  bool extend_walks_avx2(const Trie& trie, const Board& board, std::uint64_t& steps);
  Arrival* take_moves(const Trie& trie, const Board& board, std::size_t count, Arrival* out);
  void arrive(const Trie& trie, std::span<const Arrival> arrivals);
  bool crosses_itself(Arrival ending, std::size_t begun);

  bool use_avx2_;
  std::array<std::uint32_t, kMoveBits> moves_after_{};

  // The rows that walks can reach, in a frame of holes.
  std::size_t first_row_ = 0;
  std::size_t stride_ = 0;
  std::array<std::int32_t, kMoveBits> offsets_{};
  std::vector<Tile> tiles_;
  std::vector<std::uint32_t> symbol_bits_;  // the symbols that each tile can start with
  std::vector<std::uint32_t> marks_;
  std::uint32_t mark_ = 0;

  std::unique_ptr<Walk[]> walks_;
  std::unique_ptr<Arrival[]> arrivals_;  // first those where a word ends, then the newest
  std::size_t head_ = 0;
  std::size_t tail_ = 0;
  std::size_t ending_count_ = 0;
  std::vector<bool> found_;  // by node
  std::vector<NodeId> found_nodes_;
};

}  // namespace gridwalk::boggle
