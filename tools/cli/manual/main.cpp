// A step of the build: gridwalk_manual MANUAL_PAGE COMPLETION KEYWORD_TYPES writes those three
// files.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <fstream>
#include <map>

#include "core/utf8.h"
#include "engine/base/wording.h"
#include "tools/cli/command.h"
#include "tools/options/invocation.h"

namespace gridwalk {
namespace {

constexpr std::string_view kOpening = R"(.SH NAME
gridwalk \- solve and make Boggle, Word Search and Surrounded Regions puzzles in bulk
.SH SYNOPSIS
.B gridwalk
.IR COMMAND " [" OPTION "...] [" FILE "...]"
.SH DESCRIPTION
gridwalk reads boards from files, or from standard input if none is named, and writes a line of
results for each, in order. The log goes to standard error. The same input and options always give
the same bytes.
.PP
.B gridwalk \-\-version
prints the release, and
.B gridwalk \-\-copyright
the notice of the built-in word list.
.SH COMMANDS
)";

constexpr std::string_view kClosing = R"(.SH EXIT STATUS
.IP 0
Every record was answered.
.IP 1
The run finished, but a record is bad, undecided or wrong.
.IP 2
The run could not start, and a retry will not help.
.IP 3
The run stopped midway: a read or write failed, or an input changed. A retry may help.
.IP 128+n
Signal n stopped the run.
.SH ENVIRONMENT
.IP NO_COLOR
If set and not empty,
.B gridwalk show
uses no colour.
.SH SEE ALSO
The full manual, with input forms, games, jobs, making puzzles, Python and the C++ library, is in
.IR share/doc/gridwalk ,
under the prefix where gridwalk is installed.
)";

// One line of text, safe from being taken for a request.
std::string roff(std::string_view text) {
  std::string line = "\\&";
  while (!text.empty()) {
    const char32_t point = take_code_point(text);
    if (point == '-') {
      line += "\\-";
    } else if (point == '\\' || point == '\'' || point > '~') {
      line += fmt::format("\\[u{:04X}]", static_cast<std::uint32_t>(point));
    } else {
      line += static_cast<char>(point);
    }
  }
  return line + "\n";
}

std::string manual_page() {
  std::string page = fmt::format(".TH GRIDWALK 1 \"\" \"gridwalk {}\"\n{}", version(), kOpening);
  for (const Command& command : all_commands()) {
    page += ".SS\n" + roff(fmt::format("gridwalk {} {}", command.name, command.operands)) +
            roff(command.summary) + ".PP\n.RS\n.EX\n" + roff(command.example) + ".EE\n.RE\n";
    for (const auto& [heading, entries] : help_sections(CommandLine(command))) {
      page += ".PP\n.I " + roff(heading);
      for (const auto& [term, meaning] : entries)
        page += (term.empty() ? ".PP\n" : ".TP\n.B " + roff(term)) + roff(meaning);
    }
  }
  return page.append(kClosing);
}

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

}  // namespace
}  // namespace gridwalk

int main(int argc, char** argv) {
  const bool written = argc == 4 && (std::ofstream(argv[1]) << gridwalk::manual_page()).flush() &&
                       (std::ofstream(argv[2]) << gridwalk::bash_completion()).flush() &&
                       (std::ofstream(argv[3]) << gridwalk::keyword_types()).flush();
  return written ? 0 : 1;
}
