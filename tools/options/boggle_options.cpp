// The flags of Boggle.
#include <algorithm>

#include "core/limits.h"
#include "engine/base/errors.h"
#include "engine/puzzles/boggle/generate/face_set.h"
#include "engine/puzzles/boggle/rules_file.h"
#include "engine/records/lists/entry_list.h"
#include "tools/options/dataset_options.h"
#include "tools/options/puzzle_flags.h"
#include "tools/options/request_options.h"
#include "tools/options/shared_options.h"

namespace gridwalk {
namespace {

boggle::Options boggle_options_from(const Arguments& arguments) {
  boggle::Options options;
  options.dict = arguments.list("dict");
  options.hide = arguments.list("hide");
  options.list = list_options_from(arguments);
  options.min_length = arguments.number("min-length", 1, kMaxListedWordLetters);
  options.neighbours = neighbours_from(arguments);
  options.q = arguments.choice<boggle::QTile>("q", {"qu", "plain", "either"});
  if (const auto rules = arguments.list("rules")) options.rules = boggle::load_rules(*rules);
  return options;
}

// A record of --requests can set these, and a difficulty and a seed.
Options board_options() {
  return {{"dice", "NAME|FILE",
           "new, classic, big, master, super-big, french, or a file (default: the first "
           "of new, big and super-big that fills the board)"},
          {"letters", "uniform|list",
           "no dice: draw the list's letters evenly, or as often as it has them"},
          {"size", "RxC", "rows and columns (default: a square of the dice, or 4x4)"},
          {"shape", "ROWS", "an outline with holes, as .xx./xxxx/.xx."},
          {"min-words", "N", "at least this many words"},
          {"max-words", "N", "at most this many words"},
          {"min-score", "N", "at least this score"},
          {"max-score", "N", "at most this score"},
          {"min-longest", "N", "a word of at least this many letters"},
          {"cover", "", "every cell is on the path of some word"},
          {"plant", "WORD", "put this word on every board; repeatable", true}};
}

Options day_options() {
  Options options = board_options();
  std::rotate(options.begin(), std::ranges::find(options, "plant", &Option::name), options.end());
  return joined({options, without(dataset_options(), {"split", "unique", "prompts", "template"}),
                 seed_options()});
}

boggle::Order board_order_from(const Arguments& arguments) {
  boggle::Order order;
  order.dice = arguments.text("dice");
  order.letters = arguments.choice<boggle::LetterDraw>("letters", {"uniform", "list"});
  order.size = arguments.size("size");
  order.shape = arguments.text("shape");
  const Bounds words = bounds_from(arguments, "words");
  if (arguments.has("min-words")) order.min_words = words.least;
  if (arguments.has("max-words")) order.max_words = words.most;
  order.score = bounds_from(arguments, "score");
  order.min_longest = arguments.number("min-longest", 0, kMaxListedWordLetters);
  order.cover = arguments.has("cover");
  order.plant = entries_in(arguments.all("plant"), "plant");
  return order;
}

boggle::Order boggle_order_from(const Arguments& arguments) {
  boggle::Order order = board_order_from(arguments);
  order.game = boggle_options_from(arguments);
  if (order.dice && !boggle::FaceSet::is_built_in(*order.dice))
    order.dice_file = arguments.list("dice");
  order.block = arguments.list("block");
  order.common = arguments.list("common");
  if (!arguments.has("requests")) return order;
  const Options own = day_options();
  order.amend = [own, usual = arguments_of({}, own, arguments)](const Request& request) {
    const Arguments day = arguments_of(request, own, usual);
    return boggle::Day{board_order_from(day), difficulty_from(day), day.number("seed")};
  };
  return order;
}

boggle::Selection boggle_selection_from(const Arguments& arguments) {
  return {bounds_from(arguments, "score"), bounds_from(arguments, "words"),
          arguments.all("has-word")};
}

}  // namespace

Options list_options() {
  return {{"proper-names", "", "keep the capitalised entries of a lower-case list"},
          {"fold-accents", "", "let e match é, and so on; words keep the list's spelling"},
          {"distinct", "LETTERS", "with --fold-accents: letters that stay apart, such as ñ"},
          {"word-column", "NAME", "the CSV column or JSON key of the list's words (default: word)"},
          {"offensive", "hide|keep",
           "whether slurs and obscenities are answers (default: hide with the built-in list, "
           "prompts and requests; otherwise keep)"}};
}

ListOptions list_options_from(const Arguments& arguments) {
  if (arguments.text("distinct") == "") throw UsageError("distinct", "it needs some letters");
  return {arguments.has("proper-names"),
          Folding::of(arguments.has("fold-accents"), arguments.text("distinct").value_or("")),
          arguments.text("word-column"), offensive_from(arguments)};
}

Flags<boggle::Puzzle> flags_of(boggle::Puzzle /*puzzle*/) {
  const Options playing =
      joined({{{"dict", "FILE", "the word list (default: the built-in English one)"},
               {"rules", "NAME|FILE",
                "boggle (default), plain, big, super-big, word-hunt, ruzzle, or a JSON file"},
               {"min-length", "N", "the shortest word, in letters (default: as the rules say)"},
               {"neighbours", "4|8", "which cells touch (default: as the rules say)"},
               {"q", "qu|plain|either", "what a q tile spells (default: as the rules say)"},
               {"hide", "FILE", "leave these words out of the answers; they may be on the board"}},
              list_options()});
  const Options listing{
      {"block", "FILE", "no word of this list can be traced, unless it lies within a planted word"},
      {"common", "FILE", "count only these words; the rest go in extra_words"}};
  const Options requesting{
      {"requests", "FILE",
       "make a puzzle for each record of this JSON Lines or CSV file, which has "
       "an id and its own constraints"}};
  const Options selecting{
      {"min-score", "N", "write only boards with at least this score"},
      {"max-score", "N", "write only boards with at most this score"},
      {"min-words", "N", "write only boards with at least this many words"},
      {"max-words", "N", "write only boards with at most this many words"},
      {"has-word", "WORD", "write only boards with this word; repeat it to ask for several", true}};
  const Options reducing{
      {"top", "K", "write only the K lines with the highest scores, best first"},
      {"summary", "", "write one line: the counts, and the spread of score and count"},
      {"word-counts", "", "write a line for each word, with how many boards have it"}};
  return {
      {"Find every listed word on each board.",
       "gridwalk boggle --board pers/latg/sine/ters --fields board,score,count"},
      {"Make Boggle boards to order, with their words.",
       "gridwalk generate boggle --count 3 --seed 1 --min-words 150 --fields board,count"},
      {"Check Boggle results: words, paths, scores and counts.",
       "echo pers/latg/sine/ters | gridwalk boggle | gridwalk verify boggle"},
      playing,
      without(playing, {"dict", "hide", "min-length", "offensive", "proper-names", "word-column"}),
      joined({board_options(), listing, requesting, keep_options(), playing}),
      selecting,
      reducing,
      boggle_options_from,
      boggle_order_from,
      boggle_selection_from,
      request_keys(day_options(), joined({listing, playing}),
                   {"word", "words", "theme_word", "theme_words"})};
}

Options optimize_options() {
  const Options own{{"size", "RxC", "rows and columns (default: 4x4)"},
                    {"shape", "ROWS", "an outline with holes, as .xx./xxxx/.xx."},
                    {"maximize", "score|words", "what makes a board best (default: score)"},
                    {"top", "K", "how many different boards to write, best first (default: 1)"},
                    {"evaluations", "N", "the most boards to try (default: 2000000)"},
                    {"stop-at", "VALUE", "stop once a board has this score, or this many words"}};
  return joined({own, seed_options(), flags_of(boggle::Puzzle{}).playing});
}

boggle::Optimizer optimizer_from(const Arguments& arguments) {
  constexpr std::uint64_t kMostTop = 100'000;
  boggle::OptimizeOptions options;
  options.shape =
      boggle::shape_of(arguments.size("size"), arguments.text("shape")).value_or(options.shape);
  options.count_words = arguments.choice("maximize", {"score", "words"}) == 1;
  options.top = arguments.number("top", 1, kMostTop).value_or(options.top);
  options.stop_at = arguments.number("stop-at").value_or(options.stop_at);
  options.evaluations = arguments.number("evaluations", 1, INT64_MAX).value_or(options.evaluations);
  return {boggle::load_game(boggle_options_from(arguments)), options};
}

}  // namespace gridwalk
