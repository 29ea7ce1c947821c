// The release that this is. The build supplies it.
#pragma once

#include <string_view>

namespace gridwalk {

std::string_view version();

}  // namespace gridwalk
