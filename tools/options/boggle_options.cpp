// The options of Boggle: solving, generate, optimize and prove.
#include "core/limits.h"
#include "engine/base/errors.h"
#include "engine/records/lists/list_lines.h"
#include "tools/options/invocation.h"

namespace gridwalk {
namespace {

constexpr std::string_view kBoggleSyntax =
    "Rows of letters between slashes, as cat/ore/sxn; a square board needs no slashes. A dot is a "
    "hole, ? is any letter, [th] is one tile, and q spells qu. A file has a board on each line, "
    "grids "
    "between blank lines, JSON or CSV.";

// A record of --requests can set these. Messages give the first as an example.
void add_board_options(Options& options, boggle::GenerateSettings& settings) {
  options.texts("plant", settings.plant, "put this word on every board; repeatable").store =
      [&settings](auto name, const std::string& text) {
        std::ranges::move(entries_in({text}, name), std::back_inserter(settings.plant));
      };
  options.file("dice", Option::Type::kNameOrFile, settings.dice,
               "new, classic, big, master, super-big, french, or a file (default: the first of "
               "new, big and super-big that fills the board)");
  options.choice("letters", settings.letters, {"uniform", "list"},
                 "no dice: draw the list's letters evenly, or as often as it has them");
  add_shape(options, settings.size, settings.shape,
            "rows and columns (default: a square of the dice, or 4x4)");
  options.number("min-words", settings.bounds.min_words, "at least this many words");
  options.number("max-words", settings.bounds.max_words, "at most this many words");
  options.number("min-score", settings.bounds.min_score, "at least this score");
  options.number("max-score", settings.bounds.max_score, "at most this score");
  options.number("min-longest", settings.min_longest, "a word of at least this many letters", 0,
                 kMaxListedWordLetters);
  options.flag("cover", settings.cover, "every cell is on the path of some word");
}

Options options_of_day(boggle::GenerateSettings& day) {
  Options options;
  add_board_options(options, day);
  add_difficulty(options, day.difficulty);
  add_seed(options, day.seed);
  return options;
}

}  // namespace

void add_list_options(Options& options, ListOptions& list) {
  Folding& folding = list.folding;
  options.group(group::kWordList);
  options.flag("proper-names", list.proper_names,
               "keep the capitalised entries of a lower-case list");
  options.flag("fold-accents", folding.accents,
               "let e match é, and so on; words keep the list's spelling");
  options.text("distinct LETTERS", folding.distinct,
               "with --fold-accents: letters that stay apart, such as ñ");
  options.text("word-column", list.column,
               "the CSV column or JSON key of the list's words (default: word)");
  options.choice("offensive", list.offensive, {"hide", "keep"},
                 "whether slurs and obscenities are answers (default: hide with the built-in list, "
                 "prompts and requests; otherwise keep)");
  options.finally([&] {
    if (options.given("distinct") == "") throw UsageError("distinct", "it needs some letters");
    folding = Folding::of(folding.accents, folding.distinct);
  });
}

void add_game_options(Options& options, boggle::Options& game) {
  options.group(group::kWordList);
  options
      .file("dict", Option::Type::kWordList, game.dict,
            "the word list (default: the built-in English one)")
      .game = &game.given;
  options.group(group::kGame);
  options.file("rules", Option::Type::kNameOrFile, game.rules,
               "boggle (default), plain, big, super-big, word-hunt, ruzzle, or a JSON file");
  options.number("min-length", game.min_length,
                 "the shortest word, in letters (default: as the rules say)", 1,
                 kMaxListedWordLetters);
  add_neighbours(options, game.neighbours, "which cells touch (default: as the rules say)");
  options.choice("q", game.q, {"qu", "plain", "either"},
                 "what a q tile spells (default: as the rules say)");
  options.group(group::kWordList);
  options.file("hide", Option::Type::kWordList, game.hide,
               "leave these words out of the answers; they may be on the board");
  add_list_options(options, game.list);
}

void declare_boggle(Invocation& call) {
  auto& [game, selection] = call.settings<SolveSettings<boggle::Puzzle>>();
  Options& options = call.options;
  add_game_options(options, game);
  options.group(group::kSelection);
  options.number("min-score", selection.min_score, "write only boards with at least this score");
  options.number("max-score", selection.max_score, "write only boards with at most this score");
  options.number("min-words", selection.min_words,
                 "write only boards with at least this many words");
  options.number("max-words", selection.max_words,
                 "write only boards with at most this many words");
  options.texts("has-word", selection.words,
                "write only boards with this word; repeat it to ask for several");
  call.add_reductions(/*has_rank=*/true, /*has_words=*/true);
  add_solve_options(call, boggle::Puzzle::fields(), kBoggleSyntax);
}

void declare_generate_boggle(Invocation& call) {
  auto& settings = call.settings<boggle::GenerateSettings>();
  Options& options = call.options;
  add_game_options(options, settings.game);
  options.file("block", Option::Type::kWordList, settings.block,
               "no word of this list can be traced, unless it lies within a planted word");
  options.file("common", Option::Type::kWordList, settings.common,
               "count only these words; the rest go in extra_words");
  options.finally([&call, &settings, fixed = options.request_keys()] {
    if (!settings.requests) return;
    call.source.input.requests = {options_of_day(settings).request_keys(),
                                  fixed,
                                  {"word", "words", "theme_word", "theme_words"}};
  });
  settings.apply = [](const Request& request, boggle::GenerateSettings& day) {
    options_of_day(day).apply(request);
  };
  add_generate_options(call, settings, boggle::Puzzle::fields());
  options.group(group::kPuzzles);
  add_board_options(options, settings);
  options.file("requests", Option::Type::kRecords, settings.requests,
               "make a puzzle for each record of this JSON Lines or CSV file, which has an id and "
               "its own constraints");
  call.fields.push_back({"file", field::kText, Use::kOnRequest, "requests"});
  call.fields.push_back({"line", field::kInteger, Use::kOnRequest, "requests"});
  call.add_keep_option();
  call.add_reductions(/*has_rank=*/true, /*has_words=*/true);
}

void declare_optimize(Invocation& call) {
  auto& settings = call.settings<OptimizeSettings>();
  Options& options = call.options;
  options.group(group::kOwn);
  add_shape(options, settings.size, settings.shape, "rows and columns (default: 4x4)");
  options.choice("maximize", settings.maximize, {"score", "words"},
                 "what makes a board best (default: score)");
  options.number("top K", settings.top,
                 "how many different boards to write, best first (default: 1)", 1, 100'000);
  options.number("evaluations", settings.evaluations, "the most boards to try (default: 2000000)",
                 1, INT64_MAX);
  options.number("stop-at VALUE", settings.stop_at,
                 "stop once a board has this score, or this many words");
  add_seed(options, settings.seed);
  add_game_options(options, settings.game);
  call.add_row_options(boggle::Puzzle::fields(), /*reads_files=*/false);
}

void declare_prove(Invocation& call) {
  auto& settings = call.settings<ProveSettings>();
  Options& options = call.options;
  options.group(group::kOwn);
  options.size("size", settings.size, "rows and columns, up to 16 cells");
  options.number("min-score", settings.min_score,
                 "the least score to write (default: the best that a short search finds)", 1,
                 kMaxScore);
  options.flag("estimate", settings.estimate,
               "prove nothing: time a sample, and write what the whole job would take");
  options.number("sample", settings.sample,
                 "with --estimate: how many classes of boards to time (default: 100)", 2);
  options.finally([&options] {
    for (const char* const other : {"fields", "format", "resume", "shard", "plan"})
      options.refuse_together(other, "estimate");
  });
  add_game_options(options, settings.game);
  call.add_row_options(boggle::Puzzle::fields(), /*reads_files=*/false);
}

}  // namespace gridwalk
