// The text of --help.
#pragma once

#include <string>
#include <string_view>

#include "tools/cli/command.h"

namespace gridwalk {

// Of the commands whose names start with `prefix`.
std::string overview(std::string_view prefix = "");

// Terms and their meanings, under a heading. A meaning with no term is a paragraph.
struct HelpSection {
  std::string_view heading;
  std::vector<std::pair<std::string, std::string>> entries{};
};

// The syntax of its boards, its options in their groups, and its fields.
std::vector<HelpSection> help_sections(const CommandLine& line);

std::string help_for(const CommandLine& line);

}  // namespace gridwalk
