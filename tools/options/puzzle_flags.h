// What the program and Python add to a puzzle: its flags, which are Python's keywords too, their
// help, and how they fill in its options.
#pragma once

#include "engine/puzzles/boggle/generate/optimizer.h"
#include "engine/puzzles/table.h"
#include "tools/options/option.h"

namespace gridwalk {

struct CommandHelp {
  std::string_view summary;
  std::string_view example;
};

template <typename Puzzle>
struct Flags {
  CommandHelp solve;
  CommandHelp generate;
  CommandHelp verify;
  Options playing;    // of solving and verify
  Options drawing;    // those of them that show has too
  Options ordering;   // of generate
  Options selecting;  // of solving
  Options reducing;   // of solving and generate
  typename Puzzle::Options (*options_from)(const Arguments&);
  typename Puzzle::Order (*order_from)(const Arguments&);
  typename Puzzle::Selection (*selection_from)(const Arguments&);
  RequestKeys requests{};  // if generate has --requests
};

Flags<boggle::Puzzle> flags_of(boggle::Puzzle /*puzzle*/);
Flags<search::Puzzle> flags_of(search::Puzzle /*puzzle*/);
Flags<regions::Puzzle> flags_of(regions::Puzzle /*puzzle*/);

Options optimize_options();
boggle::Optimizer optimizer_from(const Arguments& arguments);

// How a word list is read.
Options list_options();
ListOptions list_options_from(const Arguments& arguments);

}  // namespace gridwalk
