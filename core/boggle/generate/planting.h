// Places dice in a tray so that they spell given words.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "core/boggle/generate/roll.h"

namespace gridwalk::generate {

// Words are in the palette's letters, and may share cells. Nothing if a bounded search, which
// differs with `random`, finds no way.
std::optional<Placement> plant(std::span<const std::string> words, const Tray& tray,
                               const Palette& palette, Random& random);

}  // namespace gridwalk::generate
