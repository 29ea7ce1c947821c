// Finds every board of a class that reaches a score, by branch and bound. One Prover a thread; it
// borrows the claim. What it finds depends on nothing else, such as its memory or its kernel.
#pragma once

#include <cstdint>
#include <set>
#include <vector>

#include "core/boggle/generate/annealer.h"
#include "core/boggle/prove/bound_tree.h"
#include "core/boggle/prove/class_list.h"
#include "core/boggle/solver.h"
#include "core/limits.h"

namespace gridwalk::prove {

// What all the provers of a job share. Immutable once built.
struct Claim {
  // `size` has at most kMostCells, and `score` is not 0.
  Claim(generate::Palette faces, Size size, std::uint64_t score)
      : palette(std::move(faces)),
        min_score(score),
        levels(size, palette.lexicon->rules().neighbours),
        vocabulary(palette, size.cells(), score),
        classes(levels, vocabulary) {}

  generate::Palette palette;
  std::uint64_t min_score;
  Levels levels;
  Vocabulary vocabulary;
  ClassList classes;
};

struct FoundBoards {
  std::set<generate::Leaderboard::Entry> boards;  // each as the least of its images
  bool has_unscored_board = false;                // the solver failed on it
  std::size_t bytes_used = 0;

  // If so, the boards are not all there.
  bool is_cut_short() const { return has_unscored_board || boards.size() > kMaxProvedBoards; }
};

class Prover {
 public:
  // A class that needs more than `words` of Store is split.
  Prover(const Claim& claim, Kernel kernel, std::size_t words = Store::kMostWords);

  FoundBoards prove(const BoardClass& boards);

 private:
  void prove_part(const BoardClass& boards);
  void branch(const BoardClass& boards, Edge tree, int level);
  void require_one_board(const BoardClass& boards) const;
  void add_suspect();
  void score_suspects();

  const Claim& claim_;
  BoundTree tree_;
  boggle::Solver solver_;
  std::array<int, kMostCells> letters_{};              // of the board in hand, by level
  std::vector<std::vector<generate::Face>> suspects_;  // boards whose bound reaches the score
  std::vector<boggle::Board> boards_;
  std::vector<boggle::Answer> answers_;
  FoundBoards findings_;
};

}  // namespace gridwalk::prove
