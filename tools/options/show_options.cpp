#include "tools/options/show_options.h"

#include "engine/base/errors.h"
#include "engine/commands/show.h"
#include "tools/options/puzzle_flags.h"

namespace gridwalk {

Options show_options() {
  Options own{{"html", "", "write one page, on which choosing a word draws its path"},
              {"title", "TEXT", "with --html: the heading of the page"},
              {"puzzles", "", "with --html: pages to print, with the answers in a key at the end"},
              {"word", "WORD", "draw this word's path on each Boggle board"}};
  for_each_puzzle([&](auto puzzle) { own = joined({own, flags_of(puzzle).drawing}); });
  return own;
}

std::unique_ptr<Task> show_task_from(const Arguments& arguments, InputOptions& input, bool colour) {
  const ShowOptions show{arguments.has("html"), colour, arguments.text("word"),
                         arguments.text("title"), arguments.has("puzzles")};
  if (!show.html && (show.title || show.puzzles)) {
    throw UsageError(show.title ? "title" : "puzzles", "it needs " + option_name("html"));
  }
  input.cells = UsualPuzzle::kCells;
  std::vector<Artist> artists;
  for_each_puzzle([&]<typename Puzzle>(Puzzle puzzle) {
    // One with no flags here must not read those of show, such as --word, as its own.
    const Flags<Puzzle> flags = flags_of(puzzle);
    const auto options =
        flags.drawing.empty() ? typename Puzzle::Options{} : flags.options_from(arguments);
    Puzzle::describe_input(options, input);
    artists.push_back(Puzzle::artist(options, show));
  });
  return std::make_unique<ShowTask>(std::move(artists), show, input);
}

}  // namespace gridwalk
