// Writes words for bash so that each stays one word, whatever bytes it has. Pure functions.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridwalk {

using Words = std::vector<std::string>;

std::string shell_word(std::string_view word);
std::string shell_line(const Words& words);

}  // namespace gridwalk
