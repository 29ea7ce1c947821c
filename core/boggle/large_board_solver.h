// Finds every word on one large or contrived board, by directing level searches and, where walks
// multiply, a WordSetSearch or the Tracer. One a thread.
//
// A large board is searched in waves of bands. Between waves the trie is rebuilt without the words
// already found. Waves and bands depend on the board alone, so that the steps counted, and with
// them the result, do not depend on the threads.
#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "core/boggle/game/lexicon.h"
#include "core/boggle/level_search.h"
#include "core/boggle/tracer.h"
#include "core/boggle/word_sets/word_set_search.h"

namespace gridwalk::boggle {

class LargeBoardSolver {
 public:
  // The cells of one search. Enough to repay laying out the rows around them.
  static std::size_t band_cells(Size size) { return std::max<std::size_t>(8192, 8 * size.cols); }

  // With no ParallelFor, the calling thread does all the work, with `search`.
  LargeBoardSolver(const Lexicon& lexicon, LevelSearch& search, AdvanceSlice* kernel,
                   ParallelFor parallel_for);

  // False if the budget gets spent, or if best paths are wanted and walks multiply.
  // `begun` is for a board of one band, on which `search` has just given up.
  bool run(const Board& board, Wanted wanted, StepLimit& budget, FoundWords& found_words,
           std::optional<SearchedCells> begun = {});

  // Of a word whose way the last run left unfinished: its first path if that is known, or null.
  const std::vector<Cell>* long_path(WordId word) const {
    const auto found = long_paths_.find(word);
    return found == long_paths_.end() ? nullptr : &found->second;
  }

 private:
  struct Band {
    SearchedCells searched;
    FoundWords found_words;
  };

  std::size_t search_wave(const Board& board, CellRange cells, StepLimit& budget);
  std::size_t take_over(SearchedCells searched, StepLimit& budget);
  void note_band(const Band& band, StepLimit& budget);
  bool search_word_sets(const Board& board, std::size_t from, StepLimit& budget);
  std::size_t trace_missing(const Board& board, std::size_t from, StepLimit& budget);
  void update_missing();
  void note(WordId word, Way way);
  const Trie& trie() const { return trie_of_missing_ ? *trie_of_missing_ : lexicon_.trie(); }

  const Lexicon& lexicon_;
  LevelSearch& search_;
  AdvanceSlice* kernel_;
  ParallelFor parallel_for_;
  Tracer tracer_;
  WordSetSearch word_sets_;
  std::vector<Band> bands_;

  Wanted wanted_ = Wanted::kWords;
  FoundWords* found_words_ = nullptr;
  std::vector<std::uint32_t> slots_;  // by word: one more than its place among those found, or zero
  std::optional<std::vector<WordId>> missing_;  // made when first needed, as is the trie
  std::optional<Trie> trie_of_missing_;
  bool tracer_ready_ = false;
  std::unordered_map<WordId, std::vector<Cell>> long_paths_;
};

}  // namespace gridwalk::boggle
