// The release that this is. The build supplies it.
#pragma once

#include <string_view>

namespace gridwalk {

constexpr std::string_view version() { return GRIDWALK_VERSION; }

}  // namespace gridwalk
