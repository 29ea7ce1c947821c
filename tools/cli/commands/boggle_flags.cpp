#include "tools/cli/commands/puzzle_flags.h"

#include "core/limits.h"
#include "engine/base/unicode.h"
#include "engine/lists/search_words.h"
#include "engine/puzzles/boggle/rules_file.h"
#include "tools/cli/job_options.h"

namespace gridwalk {

Options list_options() {
  return {{"proper-names", "", "keep the capitalised entries of a lower-case list"},
          {"fold-accents", "", "let e match é, and so on; words keep the list's spelling"}};
}

Options boggle_options() {
  return joined({{{"dict", "FILE", "the word list (default: the built-in English one)"},
                  {"rules", "NAME|FILE",
                   "boggle (default), plain, big, super-big, word-hunt, ruzzle, or a JSON file"},
                  {"min-length", "N", "the shortest word, in letters (default: as the rules say)"},
                  {"neighbours", "4|8", "which cells touch (default: as the rules say)"},
                  {"q", "qu|plain|either", "what a q tile spells (default: as the rules say)"}},
                 list_options()});
}

Options search_options() {
  return {{"word", "WORD", "a word for records that have none; repeatable", true},
          {"words", "FILE", "such words: the first of each line"},
          {"ignore-case", "", "let a match A"},
          {"neighbours", "4|8", "which cells touch (default: 4)"},
          {"budget", "STEPS",
           "steps for each word before it is undecided (default: 200000000, about a second)"}};
}

Options regions_options() {
  return {{"symbols", "XO", "the wall and the open cell (default: X and O, in either case)"}};
}

ListOptions list_options_from(const Arguments& arguments) {
  return {arguments.has("proper-names"), arguments.has("fold-accents")};
}

boggle::Rules rules_from(const Arguments& arguments) {
  boggle::Rules rules = load_rules(arguments.text("rules").value_or("boggle"));
  rules.min_length = static_cast<int>(
      arguments.number("min-length", 1, kMaxListedWordLetters).value_or(rules.min_length));
  rules.neighbours = neighbours_from(arguments, rules.neighbours);
  if (arguments.choice("q", {"qu", "plain", "either"}))
    rules.q = *q_tile_named(*arguments.text("q"));
  return rules;
}

SharedGame game_from(const Arguments& arguments) {
  boggle::Rules rules = rules_from(arguments);
  const ListOptions options = list_options_from(arguments);
  return std::make_shared<Game>(load_word_list(arguments.text("dict"), options), std::move(rules),
                                options.fold_accents);
}

SearchOptions search_from(const Arguments& arguments, InputOptions& input) {
  SearchOptions search;
  search.searcher.neighbours = neighbours_from(arguments, Neighbours::kFour);
  search.searcher.budget =
      arguments.number("budget", 0, INT64_MAX).value_or(search::kDefaultBudget);
  search.ignore_case = arguments.has("ignore-case");
  for (const std::string& word : arguments.all("word")) search.words.push_back(to_nfc(word));
  if (const auto path = arguments.text("words")) {
    for (std::string& word : read_search_words(*path)) search.words.push_back(std::move(word));
  }
  input.words_given = !search.words.empty();
  return search;
}

RegionsSymbols symbols_from(const Arguments& arguments, InputOptions& input) {
  const auto text = arguments.text("symbols");
  if (!text) return {};
  RegionsSymbols symbols = RegionsSymbols::parse(*text);
  input.symbols = symbols.wall + symbols.open;
  return symbols;
}

}  // namespace gridwalk
