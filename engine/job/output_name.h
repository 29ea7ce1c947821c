// Compares an output's name with what will be written to it.
#pragma once

#include <string>

#include "engine/pipeline/task.h"

namespace gridwalk {

// The name never chooses the syntax, and so `-o x.csv` alone gets JSON Lines.
void warn_if_misnamed(const std::string& output, const Settings& settings);

}  // namespace gridwalk
