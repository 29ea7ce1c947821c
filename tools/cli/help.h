// The text of --help.
#pragma once

#include <string>
#include <string_view>

#include "tools/cli/command.h"

namespace gridwalk {

// Of the commands whose names start with `prefix`.
std::string overview(std::string_view prefix = "");

std::string help_for(const Command& command);

// "-o, --output FILE"
std::string synopsis(const Option& option);

}  // namespace gridwalk
