// The flags of Surrounded Regions.
#include "tools/options/puzzle_flags.h"

namespace gridwalk {
namespace {

regions::Options regions_options_from(const Arguments& arguments) {
  const auto symbols = arguments.text("symbols");
  return {symbols ? regions::TextSymbols::parse(*symbols) : regions::TextSymbols{}};
}

regions::Order regions_order_from(const Arguments& arguments) {
  return {arguments.size("size"), arguments.fraction("density"),
          arguments.number("min-captured").value_or(0),
          arguments.choice<generate::RegionsPattern>(
              "pattern", {"mixed", "noise", "rings", "nested", "leaky", "corner"})};
}

regions::Selection regions_selection_from(const Arguments& arguments) {
  return {arguments.number("min-captured").value_or(0)};
}

}  // namespace

Flags<regions::Puzzle> flags_of(regions::Puzzle /*puzzle*/) {
  const Options playing{
      {"symbols", "XO", "the wall and the open cell (default: X and O, in either case)"}};
  const Options ordering{
      {"size", "RxC", "rows and columns (default: 10x10)"},
      {"density", "SHARE", "how many cells are O, from 0 to 1 (default: 0.5)"},
      {"min-captured", "N", "at least this many cells are captured"},
      {"pattern", "mixed|noise|rings|nested|leaky|corner", "what is drawn (default: mixed)"}};
  const Options selecting{
      {"min-captured", "N", "write only boards on which at least this many cells are captured"}};
  const Options reducing{
      {"top", "K", "write only the K lines with the most captured cells, best first"},
      {"summary", "", "write one line: the counts, and the spread of captured"}};
  return {{"Capture each region of O that does not reach the border.",
           "echo XXX/XOX/XXX | gridwalk regions"},
          {"Make Surrounded Regions boards, with their results.",
           "gridwalk generate regions --count 3 --seed 1 --size 7x7 --min-captured 4"},
          {"Check Surrounded Regions results: grids and counts.",
           "echo XXX/XOX/XXX | gridwalk regions | gridwalk verify regions"},
          playing,
          playing,
          ordering,
          selecting,
          reducing,
          regions_options_from,
          regions_order_from,
          regions_selection_from};
}

}  // namespace gridwalk
