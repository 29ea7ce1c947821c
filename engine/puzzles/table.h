// The table of puzzles, from which the fronts learn of them. Each is a struct with:
//   kName, kCells     its name in commands, and all that the reader knows of it
//   Options, Order    what a front fills in to have it solved, and to have it generated
//   Selection         and to have only some of its answers
//   describe_input    tells the reader what the options mean for it
//   lines, generator, checks, artist    its part in solving, generating, verify and show
//   mark              and in reward
// All but the last of those load any files that their options name, and throw UsageError.
#pragma once

#include "engine/puzzles/boggle/puzzle.h"
#include "engine/puzzles/regions/puzzle.h"
#include "engine/puzzles/search/puzzle.h"

namespace gridwalk {

// A result line that nothing marks is taken to be this one's.
using UsualPuzzle = boggle::Puzzle;

template <typename Puzzle>
InputOptions input_for(const typename Puzzle::Options& options) {
  InputOptions input;
  input.cells = Puzzle::kCells;
  Puzzle::describe_input(options, input);
  return input;
}

template <typename Visit>
void for_each_puzzle(Visit visit) {
  visit(boggle::Puzzle{});
  visit(search::Puzzle{});
  visit(regions::Puzzle{});
}

inline std::vector<Marker> all_markers() {
  std::vector<Marker> markers;
  for_each_puzzle([&](auto puzzle) { markers.push_back({puzzle.kName, puzzle.mark}); });
  return markers;
}

}  // namespace gridwalk
