#include "tools/cli/help.h"

#include <fmt/format.h>

#include <sstream>

namespace gridwalk {
namespace {

constexpr std::size_t kHelpWidth = 80;

// A term, and its meaning in a column of its own.
std::string help_entry(std::string_view term, std::string_view meaning, std::size_t column) {
  std::string text;
  std::string line = fmt::format("  {}", term);
  std::istringstream words{std::string(meaning)};
  bool first = true;
  for (std::string word; words >> word; first = false) {
    if (first ? line.size() + 2 > column : line.size() + 1 + word.size() > kHelpWidth) {
      text += std::exchange(line, "") + "\n";
    }
    line.resize(std::max(line.size() + 1, column), ' ');
    line += word;
  }
  return text + line + "\n";
}

}  // namespace

std::string overview(std::string_view prefix) {
  std::string text =
      "gridwalk solves and makes Boggle, Word Search and Surrounded Regions puzzles.\n\n"
      "Usage: gridwalk COMMAND [OPTION...]\n\nCommands:\n";
  std::string_view example;
  for (const Command& command : all_commands()) {
    if (!command.name.starts_with(prefix)) continue;
    text += help_entry(command.name, command.summary, 20);
    if (example.empty()) example = command.example;
  }
  return text + fmt::format(
                    "\nExample:\n  {}\n\n"
                    "gridwalk COMMAND --help lists a command's options.\n"
                    "gridwalk --version and gridwalk --copyright say what this is.\n",
                    example);
}

std::string help_for(const Command& command) {
  std::string text =
      fmt::format("Usage: gridwalk {} [OPTION...]{}{}\n\n{}\nExample:\n  {}\n\nOptions:\n",
                  command.name, command.operands.empty() ? "" : " ", command.operands,
                  help_entry("", command.summary, 4).substr(4), command.example);
  for (const Option& option : command.options)
    text += help_entry(synopsis(option), option.help, 26);
  return text;
}

std::string synopsis(const Option& option) {
  const bool has_short = option.long_name() != option.name;
  return fmt::format("{}--{}{}{}", has_short ? fmt::format("-{}, ", option.name.back()) : "",
                     option.long_name(), option.value.empty() ? "" : " ", option.value);
}

}  // namespace gridwalk
