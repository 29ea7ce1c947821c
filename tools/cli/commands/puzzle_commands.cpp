// gridwalk generate boggle, search and regions.
#include <fmt/format.h>

#include <cmath>

#include "core/limits.h"
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/base/unicode.h"
#include "engine/lists/search_words.h"
#include "engine/puzzles/boggle/puzzle.h"
#include "engine/puzzles/boggle/shape.h"
#include "engine/puzzles/regions/puzzle.h"
#include "engine/puzzles/search/generator.h"
#include "tools/cli/command.h"
#include "tools/cli/commands/puzzle_flags.h"
#include "tools/cli/job_options.h"
#include "tools/cli/seed_option.h"

namespace gridwalk {
namespace {

Options generating(const Options& own) {
  return joined({{{"count", "N", "how many puzzles (default: 1)"}},
                 seed_options(),
                 own,
                 {{"unique", "", "no board is a rotation or reflection of an earlier one"},
                  {"prompts", "", "write {question, answer, metadata} records"}},
                 format_options(),
                 job_options()});
}

Job generating_job(const Arguments& arguments, Puzzle puzzle) {
  arguments.forbid_together("unique", "shard");
  if (arguments.has("prompts") && format_from(arguments).syntax != Syntax::kJsonl) {
    throw UsageError("--prompts are JSON Lines, and cannot have another --format");
  }
  Job job = job_from(arguments, puzzle);
  job.generated = arguments.number("count", 0, INT64_MAX).value_or(1);
  return job;
}

TaskOptions generating_task(const Arguments& arguments, const Job& job, Generator generator) {
  return {std::make_unique<GeneratedOrigin>(std::move(generator), seed_from(arguments),
                                            arguments.has("unique")),
          format_from(arguments), arguments.has("prompts"), job.kernel};
}

std::optional<Shape> shape_from(const Arguments& arguments) {
  arguments.forbid_together("size", "shape");
  if (const auto size = arguments.size("size")) return Shape::of_size(*size);
  if (const auto text = arguments.text("shape")) return Shape::parse(*text);
  return std::nullopt;
}

// The smallest of the standard sets that fills the board.
std::string usual_dice(const std::optional<Shape>& shape) {
  const std::size_t cells = shape ? shape->cells.size() : 0;
  return cells <= 16 ? "new" : cells <= 25 ? "big" : "super-big";
}

Shape square_of_dice(std::size_t dice) {
  const auto side = static_cast<int>(std::lround(std::sqrt(dice)));
  if (Size{side, side}.cells() == dice) return Shape::of_size({side, side});
  throw UsageError(fmt::format("--dice: {} dice make no square, so give --size or --shape", dice));
}

generate::Bounds bounds_from(const Arguments& arguments, std::string_view least,
                             std::string_view most) {
  return {arguments.number(least).value_or(0), arguments.number(most).value_or(UINT64_MAX)};
}

// A blocked word is blocked however short it is, and whatever its case in the file.
SharedGame blocked_from(const Arguments& arguments, boggle::Rules rules) {
  const auto path = arguments.text("block");
  if (!path) return nullptr;
  rules.min_length = 1;
  const bool fold_accents = arguments.has("fold-accents");
  return std::make_shared<Game>(load_word_list(path, {true, fold_accents}), std::move(rules),
                                fold_accents);
}

Job generate_boggle_job(const Arguments& arguments) {
  arguments.forbid_together("dice", "letters");
  arguments.forbid_together("prompts", "common");  // a question could not say which words count
  Job job = generating_job(arguments, Puzzle::kBoggle);
  const auto letters = arguments.choice("letters", {"uniform", "list"});
  const std::optional<Shape> shape = shape_from(arguments);
  const std::string dice = arguments.text("dice").value_or(usual_dice(shape));
  boggle::Rules rules = rules_from(arguments);
  if (dice == "french" && !arguments.has("q")) {
    rules.q = boggle::QTile::kPlain;
    log_info("French dice have a plain q: solve these boards with --q plain");
  }

  const ListOptions list_options = list_options_from(arguments);
  const auto game_of = [&](LoadedList list) {
    return std::make_shared<Game>(std::move(list), rules, list_options.fold_accents);
  };
  LoadedList list = load_word_list(arguments.text("dict"), list_options);
  FaceSet faces = letters ? FaceSet::of_letters(boggle::Alphabet(list.words.keys), *letters == 0)
                          : FaceSet::of_dice(dice, rules.q);
  SharedGame extra;
  if (const auto path = arguments.text("common")) {
    const LoadedList common = load_word_list(path, {true, false});
    extra = game_of(filter_list(list, common, false));
    for (const std::string& word : arguments.all("plant")) {
      if (!extra->find(word)) continue;
      throw UsageError(fmt::format("--plant: '{}' is not in {}, the --common list", word, *path));
    }
    list = filter_list(list, common, true);
    if (list.words.size() == 0)
      throw UsageError(fmt::format("--common: no word of {} is in the list", *path));
  }
  const SharedGame game = game_of(std::move(list));

  const BoggleOrder order{shape ? *shape : square_of_dice(letters ? 16 : faces.dice().size()),
                          !letters,
                          arguments.all("plant"),
                          bounds_from(arguments, "min-words", "max-words"),
                          bounds_from(arguments, "min-score", "max-score"),
                          arguments.number("min-longest", 0, kMaxListedWordLetters).value_or(0),
                          arguments.has("cover")};
  Generator generator =
      boggle_generator(order, std::move(faces), game, blocked_from(arguments, rules), job.kernel);
  job.task = std::make_unique<BoggleTask>(generating_task(arguments, job, std::move(generator)),
                                          game, extra);
  return job;
}

Job generate_search_job(const Arguments& arguments) {
  arguments.forbid_together("words", "letters");
  Job job = generating_job(arguments, Puzzle::kSearch);
  generate::SearchRequest request;
  request.size = arguments.size("size").value_or(Size{5, 5});
  request.word_length =
      static_cast<int>(arguments.number("word-length", 1, kMaxSearchWordLetters).value_or(6));
  request.true_share = arguments.fraction("true-share").value_or(request.true_share);
  request.one_path = arguments.has("one-path");
  request.neighbours = neighbours_from(arguments, Neighbours::kFour);
  const auto path = arguments.text("words");
  Generator generator =
      search_generator(request, path ? read_search_words(*path) : std::vector<std::string>{},
                       to_nfc(arguments.text("letters").value_or("abcdefghijklmnopqrstuvwxyz")));
  SearchOptions search;
  search.searcher.neighbours = request.neighbours;
  job.task =
      std::make_unique<SearchTask>(generating_task(arguments, job, std::move(generator)), search);
  return job;
}

Job generate_regions_job(const Arguments& arguments) {
  Job job = generating_job(arguments, Puzzle::kRegions);
  generate::RegionsRequest request;
  request.size = arguments.size("size").value_or(Size{10, 10});
  request.density = arguments.fraction("density").value_or(request.density);
  request.min_captured = arguments.number("min-captured").value_or(0);
  request.pattern = static_cast<generate::RegionsPattern>(
      arguments.choice("pattern", {"mixed", "noise", "rings", "nested", "leaky", "corner"})
          .value_or(0));
  job.task = std::make_unique<RegionsTask>(
      generating_task(arguments, job, regions_generator(request, job.kernel)), RegionsSymbols{});
  return job;
}

}  // namespace

Command generate_boggle_command() {
  const Options own{{"dice", "NAME|FILE",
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
                    {"plant", "WORD", "put this word on every board; repeatable", true},
                    {"block", "FILE", "no word of this list can be traced"},
                    {"common", "FILE", "count only these words; the rest go in extra_words"}};
  return {"generate boggle",
          "",
          "Make Boggle boards to order, with their words.",
          "gridwalk generate boggle --count 3 --seed 1 --min-words 150 --fields board,count",
          generating(joined({own, boggle_options()})),
          generate_boggle_job};
}

Command generate_search_command() {
  const Options own{
      {"size", "RxC", "rows and columns (default: 5x5)"},
      {"word-length", "N", "letters in the word (default: 6)"},
      {"true-share", "SHARE", "how many words are on their board, from 0 to 1 (default: 0.5)"},
      {"one-path", "", "a word that is on its board has only one path"},
      {"words", "FILE", "take words from this list (default: random ones)"},
      {"letters", "LETTERS", "the letters of random words and their boards (default: a to z)"},
      {"neighbours", "4|8", "which cells touch (default: 4)"}};
  return {"generate search",
          "",
          "Make word searches, true ones and near misses.",
          "gridwalk generate search --count 3 --seed 1 --size 4x4 --word-length 7",
          generating(own),
          generate_search_job};
}

Command generate_regions_command() {
  const Options own{
      {"size", "RxC", "rows and columns (default: 10x10)"},
      {"density", "SHARE", "how many cells are O, from 0 to 1 (default: 0.5)"},
      {"min-captured", "N", "at least this many cells are captured"},
      {"pattern", "mixed|noise|rings|nested|leaky|corner", "what is drawn (default: mixed)"}};
  return {"generate regions",
          "",
          "Make Surrounded Regions boards, with their results.",
          "gridwalk generate regions --count 3 --seed 1 --size 7x7 --min-captured 4",
          generating(own),
          generate_regions_job};
}

}  // namespace gridwalk
