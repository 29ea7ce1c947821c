// Finds paths for the words of a Boggle line that gives none. A pure function.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/boggle/game/rules.h"
#include "engine/input/record/record.h"
#include "engine/results/result_line.h"

namespace gridwalk {

// For each word, the path that the solver would give, or an empty one. No word list is needed: the
// words are their own.
std::vector<Path> trace_words(const Record& record, std::span<const std::string> words,
                              boggle::Rules rules, bool fold_accents);

}  // namespace gridwalk
