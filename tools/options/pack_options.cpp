#include "tools/options/pack_options.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/base/wording.h"
#include "engine/puzzles/boggle/pack/pack_task.h"
#include "engine/records/json/json_text.h"
#include "engine/records/lists/entry_list.h"
#include "tools/options/puzzle_flags.h"
#include "tools/options/request_options.h"
#include "tools/options/shared_options.h"

namespace gridwalk {
namespace {

Options layout_options() {
  return {{"size", "RxC", "rows and columns (default: the smallest rectangle that it can find)"},
          {"shape", "ROWS", "an outline with holes, as .xx./xxxx/.xx."},
          {"span", "WORD", "with --tile: the word that touches two opposite sides"}};
}

Options run_options() {
  const Options own{
      {"tile", "", "cover the board: each cell once, no crossing, and each word in one place"},
      {"block", "FILE", "no word of this list can be traced, unless it lies within a given word"},
      {"budget", "STEPS", "steps for each set of words (default: 600000000, about three seconds)"},
      {"dict", "FILE", "the list whose letters fill spare cells (default: the built-in one)"},
      {"offensive", "hide|keep",
       "whether a straight line may spell a slur or obscenity (default: hide)"}};
  return joined({own, without(flags_of(boggle::Puzzle{}).playing, {"dict", "hide", "offensive"})});
}

boggle::PackOrder pack_order_from(const Arguments& arguments) {
  std::vector<std::string> words = arguments.all("words");
  for (std::string& word : arguments.all("word")) words.push_back(std::move(word));
  return {entries_in(words, "word"), arguments.text("span"), arguments.size("size"),
          arguments.text("shape")};
}

// Where there is a list of words to pack, the column is that list's.
std::string record_of_words(const Arguments& arguments, boggle::Options& game) {
  std::vector<std::string> words = arguments.all("word");
  if (const auto list = arguments.list("words")) {
    for (std::string& word : read_entries(*list, std::exchange(game.list.column, {})))
      words.push_back(std::move(word));
  }
  for (std::string& word : words) word = json_string(word);
  return fmt::format(R"({{"words":[{}]}})", fmt::join(words, ","));
}

}  // namespace

Options pack_options() {
  const Options words{{"word", "WORD", "pack these words, in place of records; repeatable", true},
                      {"words", "FILE", "such words or phrases, on lines or between commas"}};
  return joined({words, layout_options(), seed_options(), run_options(), keep_options()});
}

std::unique_ptr<Task> pack_task_from(const Arguments& arguments, InputOptions& input,
                                     std::uint64_t (*choose_seed)(const Arguments&)) {
  const Options own =
      joined({{{"words", "WORD", "", true}, {"word", "WORD", "", true}}, layout_options()});
  boggle::PackTaskOptions task;
  task.packing.game = flags_of(boggle::Puzzle{}).options_from(arguments);
  task.packing.block = arguments.list("block");
  task.packing.tile = arguments.has("tile");
  task.packing.budget = arguments.number("budget", 1, INT64_MAX).value_or(task.packing.budget);
  task.order_of = [own,
                   usual = arguments_of({}, layout_options(), arguments)](const Request& request) {
    return pack_order_from(arguments_of(request, own, usual));
  };
  input.requests = request_keys(own, joined({run_options(), seed_options()}), {"spangram"});
  input.requests->advice = "; for a plain list of words, give it as " + option_name("words");
  if (arguments.has("word") || arguments.has("words")) {
    input.boards = {record_of_words(arguments, task.packing.game)};
    input.boards_option = arguments.has("words") ? "words" : "word";
  }
  task.input = input;
  task.format = format_from(arguments);
  task.kernel = kernel_from(arguments);
  task.seed = choose_seed(arguments);
  return boggle::pack_task(task);
}

}  // namespace gridwalk
