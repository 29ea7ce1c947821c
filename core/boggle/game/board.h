// A Boggle board in the letters of one Lexicon, and what solving it gives.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "core/boggle/game/trie.h"
#include "core/grid.h"
#include "core/packed_path.h"

namespace gridwalk::boggle {

// A Letter, or one of these. A letter that no word has is as good as a hole.
using Tile = std::uint16_t;
constexpr Tile kHole = kNoLetter;
constexpr Tile kWildcard = 256;  // any one letter
constexpr Tile kFirstLongTile = 257;

constexpr std::size_t kMaxLongTiles = 4096;

// Each Letter as a char, so that a tile of one letter can be viewed as a string.
constexpr auto kSingleLetters = [] {
  std::array<char, kNoLetter> letters{};
  for (std::size_t i = 0; i < letters.size(); ++i) letters[i] = static_cast<char>(i);
  return letters;
}();

struct LongTile {
  std::string letters;
  bool first_alone = false;  // the tile may also spell just its first letter: q or qu

  bool operator==(const LongTile&) const = default;
};

struct Bonus {
  std::uint8_t letter = 1;
  std::uint8_t word = 1;
};

// Meant to be filled again and again: reset() keeps its memory.
struct Board {
  Size size;
  std::vector<Tile> tiles;  // row by row
  std::vector<LongTile> long_tiles;
  std::vector<Bonus> bonuses;  // one a cell, or none

  void reset(Size new_size) {
    size = new_size;
    tiles.resize(size.cells());
    long_tiles.clear();
    bonuses.clear();
  }

  // The caller keeps long_tiles within kMaxLongTiles.
  Tile intern(const LongTile& tile) {
    const auto place = std::find(long_tiles.begin(), long_tiles.end(), tile) - long_tiles.begin();
    if (place == std::ssize(long_tiles)) long_tiles.push_back(tile);
    return static_cast<Tile>(kFirstLongTile + place);
  }

  // For any tile but a hole or a wildcard.
  std::string_view letters(Tile tile) const {
    if (tile < kHole) return {&kSingleLetters[tile], 1};
    return long_tiles[tile - kFirstLongTile].letters;
  }

  bool first_alone(Tile tile) const {
    return tile >= kFirstLongTile && long_tiles[tile - kFirstLongTile].first_alone;
  }
};

// Calls `visit` with each node that the tile leads to, if any.
template <typename Visit>
void follow_tile(const Trie& trie, const Board& board, Node parent, Tile tile, Visit visit) {
  if (tile == kWildcard) return trie.for_each_letter(parent, visit);
  if (tile == kHole) return;
  const std::string_view letters = board.letters(tile);
  const Symbol first = first_symbol(letters.front());
  if (!parent.has(first)) return;
  const auto spell = [&](std::string_view spelling) {
    const NodeId node = trie.finish(parent.child(first), spelling);
    if (node != Trie::kDead) visit(node);
  };
  spell(letters);
  if (board.first_alone(tile)) spell(letters.substr(0, 1));
}

// Cells by their place in Board::tiles.
struct CellRange {
  std::size_t first = 0;
  std::size_t end = 0;

  std::size_t size() const { return end - first; }
};

// How much of an Answer to fill in. Each includes those before it.
enum class Detail { kScore, kUnsortedWords, kWords, kPaths };

enum class Failure { kNone, kOutOfSteps, kScoreTooLarge };

// For each cell, row by row: the words that can start on it and those that can use it, by any of
// their paths.
struct Hints {
  std::vector<std::uint32_t> starts;
  std::vector<std::uint32_t> uses;
};

struct Answer {
  Failure failure = Failure::kNone;  // if set, the rest means nothing
  bool took_budget = false;          // if not, more detail will not run out of steps either
  std::uint64_t score = 0;
  std::uint32_t count = 0;
  std::vector<WordId> words;  // in order, from kWords up
  std::vector<std::uint32_t>
      word_nodes;                 // with kUnsortedWords: the trie's, of words not in `words`
  std::vector<PackedPath> paths;  // one for each word
  std::map<std::size_t, std::vector<Cell>> traced_paths;  // for those of them that are unfinished
  Hints hints;                                            // if they were asked for

  std::vector<Cell> path(std::size_t word) const {
    if (!paths[word].finished()) return traced_paths.at(word);
    std::vector<Cell> cells;
    cells.reserve(paths[word].moves() + 1);
    paths[word].for_each_cell([&](Cell cell) { cells.push_back(cell); });
    return cells;
  }
};

// Calls its second argument with each number below its first, on any threads, and waits.
using ParallelFor = std::function<void(std::size_t, const std::function<void(std::size_t)>&)>;

// Or each place in a reused group would in time hold the memory of a large board.
inline void release_if_large(Board& board, Answer& answer) {
  constexpr std::size_t kWorthKeeping = 4096;
  if (board.tiles.capacity() + answer.words.capacity() < kWorthKeeping) return;
  board = {};
  answer = {};
}

}  // namespace gridwalk::boggle
