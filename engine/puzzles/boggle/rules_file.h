// Reads the rules of a game from JSON: a user's file, or the text of a built-in game.
#pragma once

#include <string>
#include <string_view>

#include "core/boggle/game/rules.h"
#include "engine/io/text_source.h"

namespace gridwalk::boggle {

// Both throw UsageError, naming the key at fault.
Rules load_rules(const TextInput& name_or_file);
Rules parse_rules(std::string_view json, std::string_view name);

bool is_built_in_game(std::string_view name);

std::string_view name_of(QTile q);

// In the form of a rules file, and the same for equal rules.
std::string to_json(const Rules& rules);

}  // namespace gridwalk::boggle
