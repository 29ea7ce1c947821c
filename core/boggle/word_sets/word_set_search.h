// Searches a board on which paths are too many to walk them all, as where a quarter of the tiles
// are wildcards. One a thread.
//
// It looks for 64 words of one length at once, depth first, with a bit for each that still fits the
// path. A path of wildcards thus serves them all. A word is dropped at its first path, so what
// costs is to show that there is none.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/boggle/game/step_limit.h"
#include "core/boggle/word_sets/tile_graph.h"

namespace gridwalk::boggle {

class WordSetSearch {
 public:
  // Its work for each set of words grows with the board, wherever the trouble is.
  static bool takes(const Board& board) { return board.tiles.size() <= 4096; }

  explicit WordSetSearch(const Lexicon& lexicon) : lexicon_(lexicon) {}

  // Gets a word, and the places of its cells.
  using TakePath = std::function<void(WordId word, std::span<const std::uint16_t> places)>;

  // In both, `words` are in the order of their letters. They are false if they run out of steps.
  //
  // Gives each word that can start at `first_start` or later, and a path from its earliest start.
  // If `in_order`, that is its first path, unless a tile has two spellings.
  bool find(const Board& board, std::span<const WordId> words, std::size_t first_start,
            bool in_order, const TakePath& take);
  bool count_hints(const Board& board, std::span<const WordId> words, Hints& hints);

 private:
  bool for_each_set(const Board& board, std::span<const WordId> words,
                    const std::function<void()>& search);
  void settle_letter(std::size_t letter);
  WordSet search_through(std::size_t vertex, std::size_t letter, WordSet words);
  WordSet enter(std::size_t vertex, Side side, std::size_t spelled, WordSet words);
  WordSet go_on(const TileGraph::Vertex& from, Side side, std::size_t spelled, WordSet words);
  WordSet end_side(Side side, WordSet words);

  const Lexicon& lexicon_;
  TileGraph graph_;
  StepLimit budget_;
  std::function<void(WordSet found)> take_path_;

  // The set of words.
  std::span<const WordId> words_;
  std::vector<std::string_view> letters_;
  std::size_t length_ = 0;
  std::vector<WordSet> starts_;  // by place, for hints
  std::vector<WordSet> uses_;

  // One search, outwards from a vertex: first to the nearer end of the words, which has fewer
  // paths to try with the other.
  const TileGraph::Vertex* origin_ = nullptr;
  std::array<std::size_t, 2> spelled_with_origin_{};  // by side
  Side first_side_ = kForwards;
  std::vector<std::uint16_t> path_;  // places, in the order of the search
  std::vector<WordSet> free_;        // by vertex: all words, or none if its cell is on the path
};

}  // namespace gridwalk::boggle
