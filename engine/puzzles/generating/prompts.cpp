#include "engine/puzzles/generating/prompts.h"

#include <fmt/format.h>

#include "engine/records/json/json_text.h"
#include "engine/records/record/cells.h"

namespace gridwalk {

std::string spaced_grid(std::string_view board, const CellSyntax& syntax, std::string_view q) {
  std::string grid;
  while (!board.empty()) {
    std::string_view row = take_row(board);
    while (!row.empty()) {
      const std::string_view cell = take_cell(row, syntax);
      grid.append(cell == "q" ? q : cell).append(row.empty() ? "\n" : " ");
    }
  }
  if (!grid.empty()) grid.pop_back();
  return grid;
}

std::string_view directions(Neighbours neighbours) {
  return neighbours == Neighbours::kEight ? "across, down or diagonally"
                                          : "across or down, but not diagonally";
}

void wrap_in_prompt(Buffer& out, std::size_t start, const Prompt& prompt, const PromptForm& form,
                    std::uint64_t index) {
  const std::string members(out.view().substr(start + 1, out.size() - start - 3));
  out.truncate(start);
  out.append(fmt::format(
      R"({{"question":{},"answer":{},"metadata":{{"source_dataset":"{}","source_index":{},)"
      R"("options":{},{}}}}})"
      "\n",
      json_string(prompt.question), json_string(prompt.answer), dataset_name(prompt.puzzle), index,
      form.options, members));
}

}  // namespace gridwalk
