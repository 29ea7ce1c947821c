// The options that say how much to log. Every command has them.
#pragma once

#include "engine/log.h"
#include "tools/arguments.h"

namespace gridwalk {

Options log_options();
LogLevel log_level_from(const Arguments& arguments);

}  // namespace gridwalk
