// The slurs, obscenities and sexual terms that puzzles leave out. Safe on any thread.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/straight_words.h"

namespace gridwalk {

enum class Offensive { kHide, kKeep };

// Sorted, and in the letters a to z.
std::span<const std::string> offensive_words();

// Of a word in lower case, with any accents.
bool is_offensive(std::string_view word);

// Finds them in the straight lines of boards whose faces have these texts, in any case and with
// any accents.
StraightWords offensive_lines(std::vector<std::string> texts_of_faces);

}  // namespace gridwalk
