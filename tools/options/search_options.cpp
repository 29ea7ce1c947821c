// The options of Word Search.
#include "core/limits.h"
#include "engine/base/errors.h"
#include "tools/options/invocation.h"

namespace gridwalk {

constexpr std::string_view kSearchSyntax =
    "Rows between slashes, as ABCE/SFCS/ADEE. Any character is a cell, and case matters. A file "
    "has a board on each line, "
    "grids between blank lines, JSON or CSV. A record may bring its own word, as {\"board\": "
    "\"AB/CD\", \"word\": \"ABD\"}.";

void add_directions(Options& options, std::optional<Directions>& directions,
                    std::string_view help) {
  options.add("directions LIST", Option::Type::kNames, directions, help,
              [](auto option, const std::string& text) {
                if (const auto named = search::directions_named(text)) return *named;
                throw UsageError(option,
                                 excerpt(text) +
                                     " is not easy, medium or hard, nor some of n, ne, e, se, "
                                     "s, sw, w and nw between commas");
              });
}

void add_line_checks(Options& options, std::optional<Directions>& directions) {
  options.finally([&] {
    refuse_without(options.has("directions") && !options.has("straight"), "directions", "straight");
    if (!options.has("straight") || options.given("neighbours") != "4") return;
    if (directions && (*directions & ~search::kWithoutDiagonals).any())
      throw UsageError("directions",
                       "a diagonal cannot be used with " + option_name("neighbours") + " 4");
    directions = directions.value_or(search::kWithoutDiagonals);
  });
}

void add_line_options(Options& options, search::LineRule& lines, std::string_view directions_help) {
  options.flag("straight", lines.is_straight,
               "words run in straight lines, diagonals too, as in a puzzle book");
  add_directions(options, lines.directions, directions_help);
  add_line_checks(options, lines.directions);
}

void add_game_options(Options& options, search::Options& game) {
  options.group(group::kGame);
  add_line_options(options, game.lines);
  options.texts("word", game.words, "a word for records that have none; repeatable");
  options.file("words", Option::Type::kWordList, game.list,
               "such words, on lines or between commas");
  options.text(
      "word-column", game.word_column,
      "the CSV column or JSON key of the word: in --words, or else in the records (default: word)");
  options.flag("ignore-case", game.ignore_case, "let a match A");
  add_neighbours(options, game.searcher.neighbours,
                 "which cells touch (default: 4, or 8 with --straight)");
  options.number("budget STEPS", game.searcher.budget,
                 "steps for each word before it is undecided (default: 200000000, about a second)",
                 0, INT64_MAX);
}

void declare_search(Invocation& call) {
  auto& [game, selection] = call.settings<SolveSettings<search::Puzzle>>();
  add_game_options(call.options, game);
  call.options.group(group::kSelection);
  call.options.choice("found", selection.found, {"true", "false"},
                      "write only the words that are on their boards, or only the others",
                      [](std::size_t place) { return place == 0; });
  call.add_reductions(/*has_rank=*/false, /*has_words=*/true);
  add_solve_options(call, search::Puzzle::fields(), kSearchSyntax);
}

void declare_generate_search(Invocation& call) {
  auto& settings = call.settings<search::GenerateSettings>();
  Options& options = call.options;
  add_generate_options(call, settings, search::Puzzle::fields());
  options.group(group::kPuzzles);
  add_line_options(options, settings.lines,
                   "with --straight: compass points such as e,s,se, or easy, medium or hard "
                   "(default: as the difficulty is named, or all)");
  options.size("size", settings.size, "rows and columns (default: 5x5, or 10x10 with --straight)");
  options.number("word-length", settings.word_length, "letters in the word (default: 6)", 1,
                 kMaxSearchWordLetters);
  options.fraction("true-share", settings.request.true_share,
                   "how many words are on their board, from 0 to 1 (default: 0.5)");
  options.flag("one-path", settings.request.one_path,
               "a word that is on its board has only one path");
  options.text("letters LETTERS", settings.letters,
               "the letters of random words and their boards (default: a to z)");
  add_neighbours(options, settings.request.neighbours,
                 "which cells touch (default: 4, or 8 with --straight)");
  options.group(group::kWordList);
  options.file("words", Option::Type::kWordList, settings.words,
               "take words from this list (default: random ones)");
  options.text("word-column", settings.word_column,
               "the CSV column or JSON key of its words (default: word)");
  options.file("block", Option::Type::kWordList, settings.block,
               "no word of this list can be traced, unless it lies within a listed word");
  options.choice("offensive", settings.offensive, {"hide", "keep"},
                 "whether a straight line or a word may spell a slur or obscenity (default: hide)");
  options.group(group::kDataset);
  options.choice("ask", settings.ask, {"found", "path"},
                 "what a prompt asks for: true or false (default), or the path");
  call.add_reductions(/*has_rank=*/false, /*has_words=*/true);
}

}  // namespace gridwalk
