// The line of a Surrounded Regions board.
#include <fmt/format.h>

#include "core/regions/generate/windings.h"
#include "engine/puzzles/generating/canonical.h"
#include "engine/puzzles/regions/batch_solver.h"
#include "engine/puzzles/regions/prompt.h"
#include "engine/puzzles/regions/puzzle.h"
#include "engine/run/row_worker.h"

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
      case Field::kTurns:
        return writer.number(windings().turns);
      case Field::kDiagonalLeaks:
        return writer.number(windings().diagonal_leaks);
      default:
        return;
    }
  }

  // Only generated boards have these fields, and they are in X and O.
  generate::Windings windings() const {
    return generate::windings_of({solver.record().board.data(), solver.record().size});
  }

  Prompt prompt(const PromptTemplate& wording) { return prompt_of(solver, wording); }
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
