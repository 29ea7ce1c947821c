#include <fmt/format.h>

#include "core/utf8.h"
#include "engine/base/version.h"
#include "tools/cli/command.h"
#include "tools/cli/manual/manual.h"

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

}  // namespace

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

}  // namespace gridwalk
