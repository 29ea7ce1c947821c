// The text of --help.
#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "tools/cli/command.h"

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
    if (first ? !term.empty() && line.size() + 2 > column
              : line.size() + 1 + word.size() > kHelpWidth) {
      text += std::exchange(line, "") + "\n";
    }
    line.resize(first && term.empty() ? column : std::max(line.size() + 1, column), ' ');
    line += word;
  }
  return text + line + "\n";
}

// "-o, --output FILE"
std::string synopsis(const Option& option) {
  return fmt::format("{}--{}{}{}", option.letter != 0 ? fmt::format("-{}, ", option.letter) : "",
                     option.name, option.placeholder.empty() ? "" : " ", option.placeholder);
}

// When a field is written; or nothing, if this command never does.
std::string occasion_of(const FieldInfo& field, const Options& options) {
  const bool is_offered =
      field.needs.empty() || std::ranges::count(options.all(), field.needs, &Option::name) > 0;
  if (field.use == Use::kInternal || !is_offered) return {};
  const std::string_view when = field.name == "error"              ? "default in a table"
                                : field.use == Use::kDefaultInJson ? "default in JSON"
                                : field.use == Use::kDefault       ? "default"
                                                                   : "on request";
  return field.needs.empty() ? std::string(when) : fmt::format("{} with --{}", when, field.needs);
}

HelpSection fields_section(const CommandLine& line) {
  HelpSection section{"Fields, for --fields"};
  for (const FieldInfo& field : line.fields) {
    const std::string occasion = occasion_of(field, line.options);
    const auto entry = std::ranges::find_if(section.entries,
                                            [&](const auto& one) { return one.first == occasion; });
    if (entry != section.entries.end())
      entry->second.append(", ").append(field.name);
    else if (!occasion.empty())
      section.entries.emplace_back(occasion, field.name);
  }
  std::stable_partition(section.entries.begin(), section.entries.end(), [](const auto& entry) {
    return entry.first.find("--") == std::string::npos;
  });
  return section;
}

}  // namespace

std::vector<HelpSection> help_sections(const CommandLine& line) {
  std::vector<HelpSection> sections;
  if (!line.board_syntax.empty())
    sections.push_back({"Boards", {{"", std::string(line.board_syntax)}}});
  for (const std::string_view heading : group::kAll) {
    HelpSection& section = sections.emplace_back(HelpSection{heading});
    for (const Option& option : line.options.all()) {
      if (option.group == heading) section.entries.emplace_back(synopsis(option), option.help);
    }
  }
  sections.push_back(fields_section(line));
  std::erase_if(sections, [](const HelpSection& section) { return section.entries.empty(); });
  return sections;
}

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
                    "gridwalk help COMMAND lists a command's options and fields.\n"
                    "gridwalk --version and gridwalk --copyright say what this is.\n",
                    example);
}

std::string help_for(const CommandLine& line) {
  const Command& command = line.command;
  std::string text =
      fmt::format("Usage: gridwalk {} [OPTION...]{}{}\n\n{}\nExample:\n  {}\n", command.name,
                  command.operands.empty() ? "" : " ", command.operands,
                  help_entry("", command.summary, 2).substr(2), command.example);
  for (const auto& [heading, entries] : help_sections(line)) {
    text += fmt::format("\n{}:\n", heading);
    for (const auto& [term, meaning] : entries)
      text += help_entry(term, meaning, term.empty() ? 2 : 26);
  }
  return text;
}

}  // namespace gridwalk
