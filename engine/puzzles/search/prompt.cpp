// A Word Search as a question for a model. The wording is a promise to users.

#include <fmt/format.h>

#include "engine/base/unicode.h"
#include "engine/puzzles/search/puzzle.h"

namespace gridwalk::search {

namespace {

Prompt prompt_of(const Row& row, bool asks_for_path) {
  const std::string board = row["board"].text();
  const std::optional<bool> found = row["found"].boolean();
  const std::optional<CellPath> path = asks_for_path ? row["path"].path() : std::nullopt;
  return {spaced_grid(board, Puzzle::kCells),
          path    ? path_as_answer(*path)
          : found ? fmt::to_string(*found)
                  : "unknown",
          to_lower(board) != board ? " A capital does not match its small letter." : ""};
}

std::string rules_of(const Options& game) {
  if (const auto allowed = game.lines.allowed()) {
    return fmt::format(
        "The word must run in one straight line, {}, with one letter in each cell. The line may "
        "start anywhere. It may not turn, skip a cell, or wrap around an edge.",
        in_words(*allowed));
  }
  return fmt::format(
      "The word must follow a path of cells that touch {}, with one letter in each cell. The path "
      "may start anywhere and turn as often as it needs. It may not use a cell twice, or wrap "
      "around an edge.",
      directions(game.searcher.neighbours));
}

}  // namespace

PromptForm prompt_form(const Options& game, Asking ask) {
  const bool asks_for_path = ask == Asking::kPath;
  PromptForm form{
      Puzzle::kName,
      asks_for_path
          ? "Find a path that spells the word {word} in this grid.\n\n{board}\n\n{rules}\n\n"
            "{answer_format}"
          : "Can the word {word} be spelled in this grid?\n\n{board}\n\n{rules}\n\n{answer_format}",
      rules_of(game),
      asks_for_path
          ? "Give your final answer in <answer></answer> tags: the cells of the path in order, "
            "each "
            "as (row, column), where (0, 0) is the top left cell; or false if there is no path."
          : "Give your final answer, true or false and nothing else, in <answer></answer> tags.",
      "board,word,found",
      [=](const Row& row) { return prompt_of(row, asks_for_path); },
      "path"};
  if (const auto allowed = game.lines.allowed()) {
    form.options->add("straight", true);
    form.options->add("directions", form.options->keep(names_of(*allowed)));
  } else {
    form.options->add("neighbours", static_cast<std::uint64_t>(game.searcher.neighbours));
  }
  if (asks_for_path) form.options->add("ask", std::string_view("path"));
  return form;
}

std::string path_as_answer(std::span<const Cell> path) {
  std::string text;
  for (const auto [row, col] : path) {
    text += fmt::format("{}({}, {})", text.empty() ? "" : " ", row, col);
  }
  return text;
}

}  // namespace gridwalk::search
