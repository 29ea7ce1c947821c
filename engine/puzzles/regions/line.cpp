// The line of a Surrounded Regions board, and the question that it answers.
#include <fmt/format.h>

#include "engine/puzzles/regions/batch_solver.h"
#include "engine/puzzles/regions/puzzle.h"
#include "engine/solving/canonical.h"
#include "engine/solving/line_worker.h"

namespace gridwalk::regions {
namespace {

bool needs_no_escape(const TextSymbols& symbols, Syntax syntax) {
  const auto safe = [=](char c) {
    const std::string_view special = syntax == Syntax::kJsonl ? "\"\\" : "\",'=+-@# ";
    return c >= ' ' && special.find(c) == std::string_view::npos;
  };
  return symbols.one_byte_each() && safe(symbols.wall[0]) && safe(symbols.open[0]);
}

struct Line {
  static constexpr Field kRank = Field::kCaptured;

  BatchSolver solver;
  Selection selection;
  bool direct;

  Line(const PuzzleTask& task, const TextSymbols& symbols, Selection wanted)
      : solver(symbols, task.kernel()),
        selection(wanted),
        direct(needs_no_escape(symbols, task.format().syntax())) {}

  bool is_selected() const { return solver.captured() >= selection.min_captured; }
  std::uint64_t number(Field /*field*/) const { return solver.captured(); }
  static void note_words(Counter& /*ids*/, Notes& /*notes*/) {}

  void write(LineWriter& writer, Field field) {
    const std::size_t length = solver.record().board.size();
    const Size size = solver.record().size;
    switch (field) {
      case Field::kBoard:
        if (!direct) return writer.board(solver.board(), size);
        return writer.plain_board(length, size, [&](char* to) { solver.write_board(to); });
      case Field::kResult:
        if (!direct) return writer.board(solver.result(), size);
        return writer.plain_board(length, size, [&](char* to) { solver.write_result(to); });
      case Field::kCanonical:
        return writer.text(canonical_board(solver.board(), size, Puzzle::kCells));
      case Field::kCaptured:
        return writer.number(solver.captured());
      default:
        return;
    }
  }

  Prompt prompt() {
    return {fmt::format(
                "In this grid, cells marked O that touch {} form a region. Change to X every "
                "region that has no cell on the border.\n\n{}\n\n"
                "Answer with the whole grid afterwards, in the same layout.",
                directions(Neighbours::kFour), spaced_grid(solver.record().board, Puzzle::kCells)),
            spaced_grid(solver.result(), Puzzle::kCells), "gridwalk_regions"};
  }
};

}  // namespace

LineRecipe Puzzle::lines(const Options& options, Selection selection) {
  Settings settings = settings_of(options);
  if (selection.min_captured > 0) {
    settings.emplace_back("selection", fmt::format("captured {}", selection.min_captured));
  }
  return {LineWorker<Line>::maker(options.symbols, selection),
          {Field::kResult, Field::kCaptured},
          {},
          std::move(settings)};
}

}  // namespace gridwalk::regions
