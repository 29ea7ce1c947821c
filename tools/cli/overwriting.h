// Keeps a command from writing over, or into, a file that it also uses.
#pragma once

#include "tools/cli/command.h"

namespace gridwalk {

// Throws UsageError. It also knows the files that the shell has opened for the command.
void refuse_overwriting(const Command& command, const Arguments& arguments);

}  // namespace gridwalk
