// What the build writes from the table of commands, to be installed.
#pragma once

#include <string>

namespace gridwalk {

std::string manual_page();
std::string bash_completion();

}  // namespace gridwalk
