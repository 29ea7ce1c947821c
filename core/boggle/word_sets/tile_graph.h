// A board as a graph of the ways to spell its tiles, and where in that graph 64 words of one length
// could go. One a thread.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/boggle/game/board.h"
#include "core/boggle/game/lexicon.h"

namespace gridwalk::boggle {

using WordSet = std::uint64_t;  // a bit for each word
constexpr std::size_t kSetWords = 64;

// A word is spelled from its first letter, or from its last.
enum Side { kForwards, kBackwards };

class TileGraph {
 public:
  // One spelling of one cell's tile.
  struct Vertex {
    std::uint16_t place;
    std::uint16_t length;
    std::uint16_t spelling;  // zero for a wildcard
    std::uint16_t twin;      // the cell's other spelling, or this one
    std::uint16_t degree;
    std::array<std::uint16_t, 16> neighbours;  // then a vertex that no word can enter

    // It may go past the degree, which spares a mispredicted branch.
    void for_each_move(const auto& visit) const {
#pragma GCC unroll 8
      for (int move = 0; move < 8; ++move) visit(move, neighbours[move]);
      for (int move = 8; move < degree; ++move) visit(move, neighbours[move]);
    }
  };

  // Vertices are in reading order. So are neighbours, unless wildcards come first.
  void lay(const Board& board, Neighbours neighbours, bool wildcards_first);

  // Returns the steps that it took.
  std::uint64_t fit(std::span<const std::string_view> words, Side side);

  std::size_t size() const { return vertices_.size(); }
  const Vertex& operator[](std::size_t vertex) const { return vertices_[vertex]; }

  // By vertex: the words that can enter it after so many letters, and go on to their end if they
  // may cross their own path. The caller may take words out.
  WordSet* viable(Side side, std::size_t spelled) { return &viable_[side][spelled * (size() + 1)]; }

  WordSet viable_next_to(std::size_t vertex, Side side, std::size_t spelled) {
    const WordSet* const words = viable(side, spelled);
    WordSet any = 0;
    vertices_[vertex].for_each_move([&](int /*move*/, std::size_t next) { any |= words[next]; });
    return any;
  }

 private:
  void add_vertex(std::size_t place, std::string_view letters);
  void match_spellings(std::span<const std::string_view> words, Side side, std::size_t spelled);

  std::vector<Vertex> vertices_;
  std::vector<std::string_view> spellings_;
  std::vector<WordSet> matches_;  // by spelling
  std::array<std::vector<WordSet>, 2> viable_;
};

}  // namespace gridwalk::boggle
