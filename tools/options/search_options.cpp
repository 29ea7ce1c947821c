// The flags of Word Search.
#include "core/limits.h"
#include "engine/base/unicode.h"
#include "engine/records/lists/entry_list.h"
#include "tools/options/puzzle_flags.h"
#include "tools/options/shared_options.h"

namespace gridwalk {
namespace {

search::Options search_options_from(const Arguments& arguments) {
  search::Options options;
  options.searcher.neighbours = neighbours_from(arguments).value_or(options.searcher.neighbours);
  options.searcher.budget =
      arguments.number("budget", 0, INT64_MAX).value_or(search::kDefaultBudget);
  options.ignore_case = arguments.has("ignore-case");
  for (const std::string& word : arguments.all("word")) options.words.push_back(to_nfc(word));
  if (const auto list = arguments.list("words")) {
    options.has_word_list = true;
    for (std::string& word : read_entries(*list, arguments.text("word-column")))
      options.words.push_back(std::move(word));
  }
  return options;
}

search::Order search_order_from(const Arguments& arguments) {
  generate::SearchRequest request;
  request.true_share = arguments.fraction("true-share").value_or(request.true_share);
  request.one_path = arguments.has("one-path");
  request.neighbours = neighbours_from(arguments).value_or(request.neighbours);
  return {request,
          arguments.size("size"),
          arguments.number("word-length", 1, kMaxSearchWordLetters),
          arguments.list("words"),
          arguments.text("letters"),
          arguments.text("word-column"),
          arguments.list("block"),
          offensive_from(arguments).value_or(Offensive::kHide),
          arguments.choice<search::Asking>("ask", {"found", "path"})};
}

search::Selection search_selection_from(const Arguments& arguments) {
  const auto choice = arguments.choice("found", {"true", "false"});
  return {choice ? std::optional(*choice == 0) : std::nullopt};
}

}  // namespace

Flags<search::Puzzle> flags_of(search::Puzzle /*puzzle*/) {
  const Options playing{
      {"word", "WORD", "a word for records that have none; repeatable", true},
      {"words", "FILE", "such words, on lines or between commas"},
      {"word-column", "NAME",
       "the CSV column or JSON key of the word: in --words, or else in the records (default: "
       "word)"},
      {"ignore-case", "", "let a match A"},
      {"neighbours", "4|8", "which cells touch (default: 4)"},
      {"budget", "STEPS",
       "steps for each word before it is undecided (default: 200000000, about a second)"}};
  const Options ordering{
      {"ask", "found|path", "what a prompt asks for: true or false (default), or the path"},
      {"size", "RxC", "rows and columns (default: 5x5)"},
      {"word-length", "N", "letters in the word (default: 6)"},
      {"true-share", "SHARE", "how many words are on their board, from 0 to 1 (default: 0.5)"},
      {"one-path", "", "a word that is on its board has only one path"},
      {"words", "FILE", "take words from this list (default: random ones)"},
      {"word-column", "NAME", "the CSV column or JSON key of its words (default: word)"},
      {"letters", "LETTERS", "the letters of random words and their boards (default: a to z)"},
      {"block", "FILE", "no word of this list can be traced, unless it lies within a listed word"},
      {"offensive", "hide|keep",
       "whether a straight line or a word may spell a slur or obscenity (default: hide)"},
      {"neighbours", "4|8", "which cells touch (default: 4)"}};
  const Options selecting{
      {"found", "true|false", "write only the words that are on their boards, or only the others"}};
  const Options reducing{
      {"summary", "", "write one line: how many words were found, and the other counts"},
      {"word-counts", "", "write a line for each word, with how many boards it was found on"}};
  return {{"Say whether a word lies on a board, and where.",
           "gridwalk search --board ABCE/SFCS/ADEE --word SEE"},
          {"Make word searches, true ones and near misses.",
           "gridwalk generate search --count 3 --seed 1 --size 4x4 --word-length 7"},
          {"Check Word Search results: verdicts and paths.",
           "echo ABCE/SFCS/ADEE | gridwalk search --word SEE | gridwalk verify search"},
          playing,
          {},
          ordering,
          selecting,
          reducing,
          search_options_from,
          search_order_from,
          search_selection_from};
}

}  // namespace gridwalk
