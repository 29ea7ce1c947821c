// Debian's wamerican word list, as the build found it.
#pragma once

#include <string_view>

namespace gridwalk {

std::string_view built_in_list_text();
std::string_view built_in_list_copyright();

}  // namespace gridwalk
