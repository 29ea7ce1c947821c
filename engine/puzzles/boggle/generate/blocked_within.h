// Tells whether a word cannot be planted without a blocked one. A pure function.
#pragma once

#include <optional>
#include <string_view>

#include "core/boggle/generate/faces.h"
#include "engine/puzzles/boggle/game.h"

namespace gridwalk::boggle {

// A word of `blocked` that lies along `planted`, forwards or backwards, whichever of the palette's
// faces spell it. `planted` is in the palette's letters.
std::optional<WordId> blocked_within(std::string_view planted, const generate::Palette& palette,
                                     const Game& blocked);

}  // namespace gridwalk::boggle
