// The row of a Surrounded Regions board.
#include <fmt/format.h>

#include "core/regions/generate/windings.h"
#include "engine/puzzles/generating/generator.h"
#include "engine/puzzles/regions/batch_solver.h"
#include "engine/puzzles/regions/puzzle.h"
#include "engine/run/row_worker.h"

namespace gridwalk::regions {
namespace {

bool needs_no_escape(const TextSymbols& symbols, bool is_table) {
  const auto safe = [=](char c) {
    const std::string_view special = is_table ? "\",'=+-@# " : "\"\\";
    return c >= ' ' && special.find(c) == std::string_view::npos;
  };
  return symbols.one_byte_each() && safe(symbols.wall[0]) && safe(symbols.open[0]);
}

struct Solved : BatchSolver {
  Rules rules;
  Selection selection;
  bool is_direct;  // its grids go straight to the output

  std::string canonical;

  Solved(const Options& options, Selection wanted, const Schema& schema, Kernel kernel)
      : BatchSolver(options.symbols, kernel),
        rules(options.rules()),
        selection(wanted),
        is_direct(needs_no_escape(options.symbols, schema.is_table)) {}

  Outcome next(RecordSource& records) {
    const Record& given = records.at(0);
    const std::string_view error = capture(given, rules);
    return {.id = given.id,
            .error = error,
            .is_skipped = captured() < selection.min_captured,
            .rank = captured()};
  }

  template <void (BatchSolver::*kWrite)(char*) const>
  Value grid_writer() const {
    const auto write = [](const void* solver, char* out) {
      (static_cast<const Solved*>(solver)->*kWrite)(out);
    };
    return value::BoardWriter{this, write, record().size};
  }

  // Only generated boards have these, and they are in X and O.
  generate::Windings windings() const {
    return generate::windings_of({record().board.data(), record().size}, rules.neighbours());
  }
};

Value board_of(Solved& grid) {
  if (grid.is_direct) return grid.grid_writer<&BatchSolver::write_board>();
  return value::Board{grid.board(), grid.record().size};
}

Value result_of(Solved& grid) {
  if (grid.is_direct) return grid.grid_writer<&BatchSolver::write_result>();
  return value::Board{grid.result(), grid.record().size};
}

constexpr auto kFields = std::to_array<Field<Solved>>({
    {"board", field::kText, board_of},
    {"result", field::kText, result_of},
    {"captured", field::kInteger, [](Solved& s) -> Value { return s.captured(); }},
    {"regions", field::kInteger, [](Solved& s) -> Value { return s.sizes().size(); },
     Use::kOnRequest},
    {"sizes", field::kCounts, [](Solved& s) -> Value { return s.sizes(); }, Use::kOnRequest},
    {"canonical", field::kText,
     [](Solved& s) -> Value {
       return s.canonical = canonical_board(s.board(), s.record().size, Puzzle::kCells);
     },
     Use::kOnRequest},
    {"difficulty", field::kText, nullptr, Use::kDefault, "difficulty"},
    {"turns", field::kInteger,
     [](Solved& s) -> Value { return static_cast<std::uint64_t>(s.windings().turns); },
     Use::kDefault, "difficulty"},
    {"diagonal_leaks", field::kInteger,
     [](Solved& s) -> Value { return static_cast<std::uint64_t>(s.windings().diagonal_leaks); },
     Use::kDefault, "difficulty"},
});

}  // namespace

Rules Options::rules_for(const Row& line) const {
  if (!line.has("source_dataset")) return rules();
  const RecordView stated(line["options"]);
  const Neighbours of_prompt =
      stated["neighbours"].number() == 8 ? Neighbours::kEight : Neighbours::kFour;
  return Options{
      {}, neighbours.value_or(of_prompt), max_size ? max_size : stated["max_size"].number()}
      .rules();
}

// Stored jobs lack the rules where they are the usual ones.
StoredSettings settings_of(const Options& options) {
  StoredSettings settings{{"symbols", options.symbols.given()}};
  if (options.neighbours == Neighbours::kEight) settings.emplace_back("neighbours", "8");
  if (options.max_size) settings.emplace_back("max size", std::to_string(*options.max_size));
  return settings;
}

std::vector<FieldInfo> Puzzle::fields() { return fields_in(kFields); }

RowSpec Puzzle::rows(const Options& options, Selection selection) {
  StoredSettings settings = settings_of(options);
  if (selection.min_captured > 0) {
    settings.emplace_back("selection", fmt::format("captured {}", selection.min_captured));
  }
  return rows_of(kFields, settings, [=](const Schema& schema, Kernel kernel) {
    return Solved(options, selection, schema, kernel);
  });
}

}  // namespace gridwalk::regions
