// Helps a user who types a board where a file should be.
#pragma once

#include <string>
#include <vector>

namespace gridwalk {

// Throws UsageError for a file that cannot be read, and suggests --board if it looks like one.
void check_inputs_of_solver(const std::vector<std::string>& files);

}  // namespace gridwalk
