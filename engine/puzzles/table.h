// The table of puzzles, from which the commands learn of them. Each is a struct with:
//   kName, kCells        its name in commands, and all that the reader knows of it
//   Options, Selection   how it is played, and which of its answers are wanted
//   loaded               the same options, with the files that they name read
//   describe_input       tells the reader what the options mean for it
//   reads_lists          whether they name a word list
//   fields, rows         its part in solving, with loaded options
//   verdict_fields, verdicts, artist, mark    its parts in verify, show and reward
// Beside it are its GenerateSettings, and dataset_of() them. Those that read files throw
// UsageError.
#pragma once

#include "engine/puzzles/boggle/puzzle.h"
#include "engine/puzzles/regions/puzzle.h"
#include "engine/puzzles/search/puzzle.h"

namespace gridwalk {

// A result line that nothing marks is taken to be this one's.
using UsualPuzzle = boggle::Puzzle;

template <typename Visit>
void for_each_puzzle(Visit visit) {
  visit(boggle::Puzzle{});
  visit(search::Puzzle{});
  visit(regions::Puzzle{});
}

}  // namespace gridwalk
