// The options that say which game is played, for every command that plays it.
#pragma once

#include "engine/puzzles/boggle/game.h"
#include "engine/puzzles/regions/batch_solver.h"
#include "engine/puzzles/search/puzzle.h"
#include "tools/cli/arguments.h"

namespace gridwalk {

Options list_options();  // how a word list is read
Options boggle_options();
Options search_options();
Options regions_options();

ListOptions list_options_from(const Arguments& arguments);
boggle::Rules rules_from(const Arguments& arguments);
SharedGame game_from(const Arguments& arguments);

// Both also tell `input` what it must know of them.
SearchOptions search_from(const Arguments& arguments, InputOptions& input);
RegionsSymbols symbols_from(const Arguments& arguments, InputOptions& input);

}  // namespace gridwalk
