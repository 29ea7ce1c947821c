#include "engine/solving/prompts.h"

#include <fmt/format.h>

#include "engine/input/record/cells.h"
#include "engine/output/json_text.h"

namespace gridwalk {
namespace {

// Spaces between the cells keep a tokenizer from joining them.
std::string spaced_grid(std::string_view board, Puzzle puzzle, bool q_is_qu = false) {
  std::string grid;
  while (!board.empty()) {
    std::string_view row = board.substr(0, board.find('/'));
    board.remove_prefix(std::min(row.size() + 1, board.size()));
    while (!row.empty()) {
      const std::string_view cell = take_cell(row, puzzle);
      grid.append(q_is_qu && cell == "q" ? "qu" : cell).append(row.empty() ? "\n" : " ");
    }
  }
  if (!grid.empty()) grid.pop_back();
  return grid;
}

std::string_view directions(Neighbours neighbours) {
  return neighbours == Neighbours::kEight ? "across, down or diagonally"
                                          : "across or down, but not diagonally";
}

}  // namespace

Prompt boggle_prompt(std::string_view board, const boggle::Rules& rules, std::string words) {
  const auto note = [&](char cell, std::string_view text) {
    return board.find(cell) != std::string_view::npos ? text : "";
  };
  return {fmt::format(
              "Find every word of {} or more letters in this grid. A word follows a path of "
              "cells that touch {}, and uses no cell twice.{}{}{}{}\n\n{}\n\n"
              "Answer with the words in alphabetical order, separated by spaces.",
              rules.min_length, directions(rules.neighbours), note('.', " A dot is a hole."),
              note('?', " A question mark stands for any one letter."),
              note('[', " A cell of several letters is used whole."),
              rules.q == boggle::QTile::kEither ? note('q', " A q may also be read as qu.") : "",
              spaced_grid(board, Puzzle::kBoggle, rules.q == boggle::QTile::kQu)),
          std::move(words), "gridwalk_boggle"};
}

Prompt search_prompt(std::string_view board, std::string_view word, Neighbours neighbours,
                     std::string_view found) {
  return {
      fmt::format("Can the word {} be spelled in this grid? It must follow a path of cells that "
                  "touch {}, and use no cell twice.\n\n{}\n\nAnswer true or false.",
                  word, directions(neighbours), spaced_grid(board, Puzzle::kSearch)),
      std::string(found), "gridwalk_search"};
}

Prompt regions_prompt(std::string_view board, std::string_view result) {
  return {fmt::format("In this grid, cells marked O that touch {} form a region. Change to X every "
                      "region that has no cell on the border.\n\n{}\n\n"
                      "Answer with the whole grid afterwards, in the same layout.",
                      directions(Neighbours::kFour), spaced_grid(board, Puzzle::kRegions)),
          spaced_grid(result, Puzzle::kRegions), "gridwalk_regions"};
}

void wrap_in_prompt(Buffer& out, std::size_t start, const Prompt& prompt) {
  const std::string members(out.view().substr(start + 1, out.size() - start - 3));
  out.truncate(start);
  out.append(fmt::format(R"({{"question":{},"answer":{},"metadata":{{"source_dataset":"{}"{}{}}}}})"
                         "\n",
                         json_string(prompt.question), json_string(prompt.answer), prompt.dataset,
                         members.empty() ? "" : ",", members));
}

}  // namespace gridwalk
