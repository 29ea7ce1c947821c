// How a maker of puzzles reports while it is still trying.
#pragma once

#include <functional>
#include <string_view>

namespace gridwalk::generate {

// Called after an attempt fails, with the constraint that is not being met. It may throw.
using OnSetback = std::function<void(std::string_view constraint)>;

}  // namespace gridwalk::generate
