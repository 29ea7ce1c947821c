// The options of pack, and those of them that a record can set.
#include "engine/base/errors.h"
#include "tools/options/invocation.h"

namespace gridwalk {
namespace {

constexpr auto kOnlyForStraight =
    std::to_array<std::string_view>({"directions", "pick", "count", "secret"});

void add_layout_options(Options& options, WordSet& set) {
  options.texts("word", set.words, "pack these words, in place of records; repeatable");
  add_shape(options, set.size, set.shape,
            "rows and columns (default: the smallest rectangle that it can find; with --straight, "
            "a square with room for filler)");
  options.text("span WORD", set.span, "with --tile: the word that touches two opposite sides");
  add_directions(options, set.directions);
  options.number("pick", set.pick, "with --straight: draw this many of the words for each sheet", 1,
                 kMostGivenWords);
  options.number("count", set.count, "with --straight: how many different sheets of each set", 1,
                 1'000'000);
  options.text("secret TEXT", set.secret,
               "with --straight: a message for the first unused cells, in reading order");
}

// Its options point into it, so it stays where it is.
struct SetReader {
  explicit SetReader(bool is_straight) {
    options.texts("words", set.words, "");
    add_layout_options(options, set);
    if (is_straight) options.remove({"span"});
    if (!is_straight) options.remove({kOnlyForStraight.begin(), kOnlyForStraight.end()});
  }

  WordSet set;
  Options options;
};

PackSettings::ReadSet make_set_reader(const PackSettings& settings) {
  return [&settings, reader = std::make_shared<SetReader>(settings.straight)](
             const Request& request) -> WordSet& {
    reader->set = settings.usual;
    reader->options.apply(request);
    return reader->set;
  };
}

void check_pack_options(const Invocation& call) {
  const Options& options = call.options;
  for (const char* const option : {"word", "words"}) {
    if (!options.has(option) || call.source.files.empty()) continue;
    throw UsageError(option, "it gives the only set of words, so " +
                                 excerpt(call.source.files.front()) +
                                 " cannot be read too; repeat --word for each word");
  }
  for (const std::string_view option : kOnlyForStraight)
    refuse_without(options.has(option) && !options.has("straight"), option, "straight");
  for (const char* const option : {"tile", "span", "rules", "min-length"})
    options.refuse_together(option, "straight");
  if (options.has("straight") && options.given("q").value_or("plain") != "plain")
    throw UsageError("q", "with " + option_name("straight") + ", each cell has one letter");
}

}  // namespace

void declare_pack(Invocation& call) {
  auto& settings = call.settings<PackSettings>();
  Options& options = call.options;
  add_game_options(options, settings.game);
  options.remove({"hide"});
  options.find("dict")->help =
      "the list whose letters fill spare cells (default: the built-in one; with --straight, the "
      "words' own letters)";
  options.find("offensive")->help =
      "whether a straight line may spell a slur or obscenity (default: hide)";
  options.file("block", Option::Type::kWordList, settings.block,
               "no word of this list can be traced, unless it lies within a given word");
  options.group(group::kPuzzles);
  options.flag("straight", settings.straight,
               "make a word search: each word once, in a straight line");
  options.flag("tile", settings.tile,
               "cover the board: each cell once, no crossing, and each word in one place");
  options.number("budget STEPS", settings.budget,
                 "steps for each board (default: 600000000, about three seconds)", 1, INT64_MAX);
  add_seed(options, settings.seed);
  options.finally([&call, &settings, fixed = options.request_keys()] {
    check_pack_options(call);
    call.source.input.requests = {
        SetReader(settings.straight).options.request_keys(),
        fixed,
        {"spangram", "span"},
        "; for a plain list of words, give it as " + option_name("words")};
  });
  settings.make_reader = make_set_reader;
  options.file("words", Option::Type::kWordList, settings.list,
               "pack the words or phrases of this list, on lines or between commas");
  add_layout_options(options, settings.usual);
  add_line_checks(options, settings.usual.directions);
  call.add_row_options(pack_fields(), /*reads_files=*/true);
}

}  // namespace gridwalk
