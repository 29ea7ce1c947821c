#include "engine/puzzles/search/prompt.h"

#include <fmt/format.h>

#include "engine/base/unicode.h"
#include "engine/puzzles/search/puzzle.h"

namespace gridwalk::search {

PromptForm prompt_form(Neighbours neighbours) {
  return {"Can the word {word} be spelled in this grid?\n\n{board}\n\n{rules}\n\n{answer_format}",
          fmt::format("The word must follow a path of cells that touch {}, with one letter in each "
                      "cell. The path may start anywhere and turn as often as it needs. It may not "
                      "use a cell twice, or wrap around an edge.",
                      directions(neighbours)),
          "Give your final answer, true or false and nothing else, in <answer></answer> tags.",
          true,
          {Field::kBoard, Field::kWord, Field::kFound},
          fmt::format(R"({{"neighbours":{}}})", static_cast<int>(neighbours))};
}

Prompt prompt_of(const BatchSolver& solver, Neighbours neighbours, const PromptTemplate* wording) {
  const Record& record = solver.record();
  PromptParts parts{spaced_grid(record.board, Puzzle::kCells), record.size,
                    solver.word().value_or("")};
  const Verdict verdict = solver.verdict();
  std::string answer =
      verdict == Verdict::kUndecided ? "unknown" : fmt::to_string(verdict == Verdict::kFound);
  if (wording == nullptr) {
    return {fmt::format("Can the word {} be spelled in this grid? It must follow a path of cells "
                        "that touch {}, and use no cell twice.\n\n{}\n\nAnswer true or false.",
                        parts.word, directions(neighbours), parts.board),
            std::move(answer), Puzzle::kName};
  }
  if (to_lower(record.board) != record.board) {
    parts.more_rules = " A capital does not match its small letter.";
  }
  return {wording->question(parts), std::move(answer), Puzzle::kName};
}

}  // namespace gridwalk::search
