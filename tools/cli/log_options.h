// The options that say how much to log. Every command has them.
#pragma once

#include "engine/base/log.h"
#include "tools/cli/arguments.h"

namespace gridwalk {

Options log_options();
LogLevel log_level_from(const Arguments& arguments);

}  // namespace gridwalk
