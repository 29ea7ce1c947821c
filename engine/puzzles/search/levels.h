// What a difficulty means for Word Search. It is part of what a seed generates.
#pragma once

#include "core/search/generate/twins.h"
#include "engine/puzzles/search/puzzle.h"

namespace gridwalk::search {

// Fills in the size and the word's length, where the settings leave them open.
void fit_to_level(Difficulty level, const GenerateSettings& settings,
                  generate::SearchRequest& request);

// How the level's puzzles are made: as twins, or else as plain near misses. With
// `may_choose_letters` it lessens the request's alphabet to suit. Warns if shortcuts will work,
// against the level's word.
std::optional<generate::Likeness> choose_process(Difficulty level, bool may_choose_letters,
                                                 generate::SearchRequest& request);

}  // namespace gridwalk::search
