// The log, which goes to standard error, and the options that every command has for it.
#pragma once

#include "tools/arguments.h"

namespace gridwalk {

void start_log();

Options log_options();
void set_log_level(const Arguments& arguments);

}  // namespace gridwalk
