// Measures how far rolls are from meeting a request's constraints. One judge a thread.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/boggle/generate/roll.h"
#include "core/boggle/solver.h"
#include "core/bounds.h"

namespace gridwalk::generate {

struct BoggleRequest {
  Tray tray;
  Palette words;                           // the list that the constraints count
  std::optional<Palette> blocked;          // no word of this one may be on a board
  std::vector<boggle::WordId> exempt;      // but for these, which are sorted
  std::optional<StraightWords> offensive;  // none may be in a line, unless along a planted word
  std::vector<std::string> planted;        // in the letters of `theme`, or else of `words`
  std::optional<Palette> theme;            // a list of just those, which `words` need not have

  // If given, it places the planted words, whatever faces the dice have. The request is then
  // for one thread at a time.
  std::function<std::optional<Placement>(Random&, boggle::StepLimit&)> place_by_hand;

  Bounds count;
  Bounds score;
  std::size_t min_longest = 0;
  bool cover = false;  // the paths that a solver reports take in every tile

  bool needs_solving() const {
    return count != Bounds{} || score != Bounds{} || min_longest > 0 || cover || blocked ||
           offensive;
  }
};

// Zero for a roll that meets every constraint.
struct Shortfall {
  std::uint64_t amount = 0;
  std::string_view constraint;  // the name of the one that is furthest off
};

constexpr std::string_view kOffensiveLines = "offensive";

// How many of the answer's words are not `exempt`, which is sorted. If any is, the answer needs
// its words.
inline std::size_t count_unless_exempt(const boggle::Answer& answer,
                                       std::span<const boggle::WordId> exempt) {
  if (exempt.empty()) return answer.count;
  return std::ranges::count_if(
      answer.words, [=](boggle::WordId word) { return !std::ranges::binary_search(exempt, word); });
}

class BoggleJudge {
 public:
  BoggleJudge(const BoggleRequest& request, Kernel kernel);

  // Up to the first roll that falls short in nothing. Valid until the next call.
  std::span<const Shortfall> judge(std::span<const Roll> rolls, const Placement& placement);

  // A measure of the solving done so far that is the same on every machine.
  std::uint64_t work() const { return work_; }

 private:
  Shortfall judge_words(const boggle::Answer& answer) const;
  Shortfall judge_dearly(const Roll& roll, const Placement& placement, const boggle::Board& board);
  std::uint64_t uncovered_cells(const Roll& roll, const boggle::Board& board);
  bool erase_paths(boggle::Solver& solver, const boggle::Board& board, std::vector<Face>& faces);

  const BoggleRequest& request_;
  boggle::Solver solver_;
  std::optional<boggle::Solver> block_solver_;
  std::optional<boggle::Solver> theme_solver_;
  std::vector<boggle::Board> boards_;
  std::vector<boggle::Answer> answers_;
  boggle::Board block_board_;
  boggle::Board theme_board_;
  boggle::Answer single_answer_;
  std::vector<Shortfall> shortfalls_;
  std::uint64_t work_ = 0;
};

}  // namespace gridwalk::generate
