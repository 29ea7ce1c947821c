// The line of a board and a word, and the question that it answers.
#include <fmt/format.h>

#include "engine/io/checksum.h"
#include "engine/puzzles/search/puzzle.h"
#include "engine/solving/canonical.h"
#include "engine/solving/line_worker.h"

namespace gridwalk::search {
namespace {

struct Line {
  BatchSolver solver;
  Neighbours neighbours;
  bool has_reason;
  std::string canonical;  // of the record's board, for all its words

  Line(const PuzzleTask& task, const Options& options)
      : solver(options),
        neighbours(options.searcher.neighbours),
        has_reason(task.format().has(Field::kReason)) {}

  void write(LineWriter& writer, Field field) {
    const Record& record = solver.record();
    const Verdict verdict = solver.verdict();
    switch (field) {
      case Field::kBoard:
        return record.null_board ? writer.null() : writer.board(record.board, record.size);
      case Field::kCanonical:
        if (solver.is_first_word())
          canonical = canonical_board(record.board, record.size, Puzzle::kCells);
        return writer.text(canonical);
      case Field::kWord:
        return solver.word() ? writer.text(*solver.word()) : writer.null();
      case Field::kFound:
        if (verdict != Verdict::kUndecided) return writer.boolean(verdict == Verdict::kFound);
        writer.null();
        if (!has_reason) writer.also(R"("reason":"budget")");
        return;
      case Field::kReason:
        if (verdict == Verdict::kUndecided) writer.text("budget");
        return;
      case Field::kPath:
        if (verdict == Verdict::kFound) writer.path(solver.path());
        return;
      default:
        return;
    }
  }

  Prompt prompt() const {
    const Verdict verdict = solver.verdict();
    return {
        fmt::format("Can the word {} be spelled in this grid? It must follow a path of cells that "
                    "touch {}, and use no cell twice.\n\n{}\n\nAnswer true or false.",
                    solver.word().value_or(""), directions(neighbours),
                    spaced_grid(solver.record().board, Puzzle::kCells)),
        verdict == Verdict::kUndecided ? "unknown" : fmt::to_string(verdict == Verdict::kFound),
        "gridwalk_search"};
  }
};

}  // namespace

LineRecipe Puzzle::lines(Options options) {
  Settings settings = settings_of(options);
  return {LineWorker<Line>::maker(std::move(options)),
          {Field::kWord, Field::kFound, Field::kReason, Field::kPath},
          {},
          std::move(settings)};
}

Settings settings_of(const Options& options) {
  Checksum words;
  for (const std::string& word : options.words) words.add(std::to_string(word.size()) + ":" + word);
  return {{"words", words.digest().hash},
          {"neighbours", std::to_string(static_cast<int>(options.searcher.neighbours))},
          {"budget", std::to_string(options.searcher.budget)},
          {"case", options.ignore_case ? "ignored" : "matters"}};
}

}  // namespace gridwalk::search
