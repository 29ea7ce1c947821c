// Reads the rules of a game from JSON: a user's file, or the text of a built-in game.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/boggle/game/rules.h"

namespace gridwalk {

// Throws UsageError, naming the key at fault.
boggle::Rules load_rules(const std::string& name_or_path);

std::optional<boggle::QTile> q_tile_named(std::string_view name);

// In the form of a rules file, and the same for equal rules.
std::string to_json(const boggle::Rules& rules);

}  // namespace gridwalk
