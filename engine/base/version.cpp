#include "engine/base/version.h"

namespace gridwalk {

std::string_view version() { return GRIDWALK_VERSION; }

}  // namespace gridwalk
