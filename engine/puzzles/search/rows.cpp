// The line of a board and a word.
#include <fmt/format.h>

#include <set>

#include "engine/io/checksum.h"
#include "engine/puzzles/generating/canonical.h"
#include "engine/puzzles/search/prompt.h"
#include "engine/puzzles/search/puzzle.h"
#include "engine/run/row_worker.h"

namespace gridwalk::search {
namespace {

struct Line {
  static constexpr Field kRank = Field::kFound;

  BatchSolver solver;
  Selection selection;
  bool has_reason;

  // Each is worked out once for all of a record's words, any of which may be the first selected.
  std::string canonical;
  std::uint64_t canonical_record = 0;
  std::set<std::string_view> noted;
  std::uint64_t noted_record = 0;

  // A count of words is exact, and has no way to show a doubt.
  Line(const PuzzleTask& task, const Options& options, Selection wanted)
      : solver(options, task.reduces_to() == Reduce::kWordCounts),
        selection(wanted),
        has_reason(task.format().has(Field::kReason) || task.format().keeps(Field::kReason)) {}

  bool is_found() const { return solver.verdict() == Verdict::kFound; }
  bool is_selected() const { return selection.found.value_or(is_found()) == is_found(); }
  std::uint64_t number(Field /*field*/) const { return is_found() ? 1 : 0; }

  // A word that a record asks for twice is on one board.
  void note_words(Counter& /*ids*/, Notes& notes) {
    if (!is_found()) return;
    if (is_new_record(noted_record)) noted.clear();
    if (noted.insert(*solver.word()).second) notes.add_text(*solver.word());
  }

  bool is_new_record(std::uint64_t& last) const {
    return std::exchange(last, solver.records_begun()) != solver.records_begun();
  }

  void write(LineWriter& writer, Field field) {
    const Record& record = solver.record();
    const Verdict verdict = solver.verdict();
    switch (field) {
      case Field::kBoard:
        return record.null_board ? writer.null() : writer.board(record.board, record.size);
      case Field::kCanonical:
        if (is_new_record(canonical_record))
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
      case Field::kBacktracks:
        return writer.number(solver.backtracks());
      default:
        return;
    }
  }

  Prompt prompt(const PromptTemplate& wording) const { return prompt_of(solver, wording); }
};

}  // namespace

LineRecipe Puzzle::lines(Options options, Selection selection) {
  Settings settings = settings_of(options);
  if (selection.found)
    settings.emplace_back("selection", fmt::format("found {}", *selection.found));
  return {LineWorker<Line>::maker(std::move(options), selection),
          {Field::kWord, Field::kFound, Field::kReason, Field::kPath},
          {},
          std::move(settings)};
}

Settings settings_of(const Options& options) {
  Checksum words;
  for (const std::string& word : options.words) words.add(std::to_string(word.size()) + ":" + word);
  Settings settings{{"words", words.digest().hash},
                    {"neighbours", std::to_string(static_cast<int>(options.searcher.neighbours))},
                    {"budget", std::to_string(options.searcher.budget)},
                    {"case", options.ignore_case ? "ignored" : "matters"}};
  if (options.ignore_case) add_revision(settings, Revision::kIgnoringCase);
  if (options.has_word_list) add_revision(settings, Revision::kPhrases);
  return settings;
}

}  // namespace gridwalk::search
