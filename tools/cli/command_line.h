// The words of a command line, parsed strictly.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/options/option.h"

namespace gridwalk {

// Throws UsageError.
Arguments parse_command_line(const Options& options, const std::vector<std::string>& words);

// How the program spells an option: "min_words" is --min-words.
std::string flag_of_option(std::string_view name);

}  // namespace gridwalk
