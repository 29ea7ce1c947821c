// Counts, for each cell, the words that can start on it and those that can use it, by any of their
// paths. One Hinter a thread; the Lexicon must outlive it.
#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/boggle/game/board.h"
#include "core/boggle/game/lexicon.h"
#include "core/boggle/tracer.h"
#include "core/boggle/word_sets/word_set_search.h"

namespace gridwalk::boggle {

class Hinter {
 public:
  explicit Hinter(const Lexicon& lexicon)
      : lexicon_(lexicon), word_sets_(lexicon), merged_(lexicon.id_limit()) {}

  // False if it runs out of steps.
  bool count(const Board& board, Hints& hints);

 private:
  // The board is cut into patches of 8x8, so that some cells of a patch are one number.
  static constexpr int kSide = 8;

  struct Cells {
    std::uint64_t starts = 0;
    std::uint64_t uses = 0;
  };

  struct Patch {
    std::vector<std::pair<WordId, Cells>> notes;
    std::size_t distinct = 0;  // of them, when they were last merged
  };

  struct Step {
    Patch* patch;
    std::uint64_t bit;
  };

  bool walk_all_paths(const Board& board, StepLimit budget, Hints& hints);
  void lay_out(const Board& board);
  std::size_t spot_of(Cell cell) const { return (cell.row + 1) * (cols_ + 1) + cell.col + 1; }
  void enter(Cell cell, Node parent, std::size_t depth);
  void arrive(Cell cell, NodeId node, std::size_t depth);
  void note(WordId word, std::size_t length);
  void merge(Patch& patch);
  void add_up(std::size_t patch, Hints& hints);

  const Lexicon& lexicon_;
  WordSetSearch word_sets_;
  const Board* board_ = nullptr;
  StepLimit budget_;
  int cols_ = 0;
  int patch_cols_ = 0;
  std::vector<Symbol>
      symbols_;  // the first of each free cell, in a frame of those that lead nowhere
  std::array<int, kMoves.size()> offsets_{};
  std::array<Step, kMaxListedWordLetters> path_{};
  std::vector<Patch> patches_;
  std::vector<Cells> merged_;  // by word; all zero between merges
};

}  // namespace gridwalk::boggle
