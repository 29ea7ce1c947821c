// Finds every word on one large or contrived board, by directing sweeps and the Tracer.
// One Survey a thread.
//
// A large board is swept in waves of bands. Between waves the trie is rebuilt without the words
// already found. Waves and bands depend on the board alone, so that the steps counted, and with
// them the result, do not depend on the threads.
#pragma once

#include <optional>
#include <vector>

#include "core/boggle/game/lexicon.h"
#include "core/boggle/level_search.h"
#include "core/boggle/tracer.h"

namespace gridwalk::boggle {

class Survey {
 public:
  // The cells of one sweep. Enough to repay laying out the rows around them.
  static std::size_t band_cells(Size size) { return std::max<std::size_t>(8192, 8 * size.cols); }

  // With no ParallelFor, the calling thread does all the work, with `sweep`.
  Survey(const Lexicon& lexicon, Sweep& sweep, AdvanceSlice* kernel, ParallelFor parallel_for);

  // False if the budget gets spent, or if best paths are wanted and walks multiply.
  // `begun` is for a board of one band, on which `sweep` has just given up.
  bool run(const Board& board, Wanted wanted, Budget& budget, Harvest& harvest,
           std::optional<Swept> begun = {});

 private:
  struct Band {
    Swept swept;
    Harvest harvest;
  };

  std::size_t sweep_wave(const Board& board, CellRange cells, Budget& budget);
  std::size_t take_over(Swept swept, Budget& budget);
  void note_band(const Band& band, Budget& budget);
  std::size_t trace_missing(const Board& board, std::size_t from, Budget& budget);
  void update_missing();
  void note(WordId word, Way way);
  const Trie& trie() const { return trie_of_missing_ ? *trie_of_missing_ : lexicon_.trie(); }

  const Lexicon& lexicon_;
  Sweep& sweep_;
  AdvanceSlice* kernel_;
  ParallelFor parallel_for_;
  Tracer tracer_;
  std::vector<Band> bands_;

  Wanted wanted_ = Wanted::kWords;
  Harvest* harvest_ = nullptr;
  std::vector<std::uint32_t> slots_;  // by word: one more than its place in the harvest, or zero
  std::optional<std::vector<WordId>> missing_;  // made when first needed, as is the trie
  std::optional<Trie> trie_of_missing_;
  bool tracer_ready_ = false;
};

}  // namespace gridwalk::boggle
