// Lets the output's name choose the format.
#pragma once

#include "tools/cli/command.h"

namespace gridwalk {

// No user can give this switch. It is among the arguments if the name chose.
constexpr std::string_view kFormatByName = "format by name";

// Adds the option that the name stands for, if the user gave none. Throws UsageError for a name
// that promises a format that will not be written.
void choose_format(const Command& command, Arguments& arguments);

}  // namespace gridwalk
