#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "tools/cli/command.h"
#include "tools/cli/manual/manual.h"

namespace gridwalk {
namespace {

// With nothing to offer, the shell falls back on file names.
constexpr std::string_view kScript = R"(# Completion for gridwalk.
_gridwalk() {{
  local typed=${{COMP_WORDS[COMP_CWORD]}} before=${{COMP_WORDS[COMP_CWORD - 1]}} offers=
  case "${{COMP_WORDS[*]:1:COMP_CWORD-1}} " in
{}  esac
  mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$typed")
}}
complete -o default -F _gridwalk gridwalk
)";

std::string case_of(const Command& command) {
  std::string names;
  std::string values;
  const CommandLine line(command);
  for (const Option& option : line.options.all()) {
    if (!option.group.empty()) names += fmt::format(" --{}", option.name);
    if (option.choices.empty()) continue;
    values += fmt::format("      [[ $before == --{} ]] && offers='{}'\n", option.name,
                          fmt::join(option.choices, " "));
  }
  return fmt::format("    '{} '*)\n      [[ $typed == -* ]] && offers='{}'\n{}      ;;\n",
                     command.name, names.substr(1), values);
}

}  // namespace

std::string bash_completion() {
  std::string cases;
  std::map<std::string_view, std::string> next_words{{"", "help --help --version --copyright"}};
  for (const Command& command : all_commands()) {
    cases += case_of(command);
    const std::size_t space = command.name.find(' ');
    const std::string_view first = command.name.substr(0, space);
    if (!next_words.contains(first)) next_words[""] += fmt::format(" {}", first);
    if (space != std::string_view::npos) next_words[first].append(command.name.substr(space));
  }
  for (const auto& [first, offers] : next_words) {
    cases += fmt::format("    '{} ') offers='{}' ;;\n", first, offers);
  }
  return fmt::format(kScript, cases);
}

}  // namespace gridwalk
