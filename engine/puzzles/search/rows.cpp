// The row of a board and a word.
#include <fmt/format.h>

#include <set>

#include "engine/base/unicode.h"
#include "engine/io/checksum.h"
#include "engine/puzzles/generating/canonical.h"
#include "engine/puzzles/search/puzzle.h"
#include "engine/records/lists/entry_list.h"
#include "engine/run/row_worker.h"

namespace gridwalk::search {
namespace {

struct Solved : BatchSolver {
  Selection selection;
  // Each is worked out once for all of a record's words, any of which may be the first selected.
  std::string canonical;
  std::uint64_t canonical_record = 0;
  std::set<std::string_view> counted;
  std::uint64_t counted_record = 0;

  // A count of words is exact, and has no way to show a doubt.
  Solved(const Options& options, Selection wanted, const Schema& schema)
      : BatchSolver(options, /*must_decide=*/schema.has("counted")), selection(wanted) {}

  Outcome next(RecordSource& records) {
    Outcome outcome = BatchSolver::next(records);
    outcome.is_skipped =
        !outcome.is_undecided && selection.found.value_or(is_found()) != is_found();
    return outcome;
  }

  bool is_found() const { return verdict() == Verdict::kFound; }
  bool is_undecided() const { return verdict() == Verdict::kUndecided; }
  bool is_new_record(std::uint64_t& last) const {
    return std::exchange(last, records_begun()) != records_begun();
  }
};

Value board_of(Solved& pair) {
  const Record& record = pair.record();
  return record.null_board ? Value(value::Null{}) : value::Board{record.board, record.size};
}

Value canonical_of(Solved& pair) {
  if (pair.is_new_record(pair.canonical_record))
    pair.canonical = canonical_board(pair.record().board, pair.record().size, Puzzle::kCells);
  return pair.canonical;
}

// A word that a record asks for twice is on one board.
Value word_to_count(Solved& pair) {
  if (pair.is_new_record(pair.counted_record)) pair.counted.clear();
  return pair.is_found() && pair.counted.insert(*pair.word()).second ? *pair.word() : Value();
}

constexpr auto kFields = std::to_array<Field<Solved>>({
    {"board", board_of},
    {"word", [](Solved& s) { return or_null(s.word()); }},
    {"found", [](Solved& s) { return s.is_undecided() ? value::Null{} : Value(s.is_found()); }},
    {"reason", [](Solved& s) { return s.is_undecided() ? std::string_view("budget") : Value(); }},
    {"path", [](Solved& s) { return s.is_found() ? s.path() : Value(); }},
    {"canonical", canonical_of, Use::kOnRequest},
    {"difficulty", nullptr, Use::kDefault, "difficulty"},
    {"backtracks", [](Solved& s) -> Value { return s.backtracks(); }, Use::kDefault, "difficulty"},
    {"counted", word_to_count, Use::kInternal},
});

// In JSON, a verdict of null always comes with its reason.
void add_reason(Schema& schema, const Sink& sink) {
  const auto found = schema.place_of("found");
  const bool is_kept = std::ranges::any_of(
      schema.kept, [](const Column& kept) { return equals_in_any_case(kept.name, "reason"); });
  if (found && sink.format == Format::kJsonl && !is_kept) schema.imply("reason", *found + 1);
}

}  // namespace

Options Puzzle::loaded(Options options) {
  for (std::string& word : options.words) word = to_nfc(word);
  if (!options.list) return options;
  std::ranges::move(read_entries(*options.list, options.word_column),
                    std::back_inserter(options.words));
  return options;
}

std::vector<FieldInfo> Puzzle::fields() { return fields_in(kFields); }

// The options are moved, since the words can be millions.
RowSpec Puzzle::rows(Options options, Selection selection) {
  StoredSettings settings = settings_of(options);
  if (selection.found)
    settings.emplace_back("selection", fmt::format("found {}", *selection.found));
  RowSpec rows = rows_of(kFields, settings,
                         [kept = std::move(options), selection](const Schema& schema, Kernel) {
                           return Solved(kept, selection, schema);
                         });
  rows.complete = add_reason;
  rows.counted_words.fields = "counted";
  return rows;
}

StoredSettings settings_of(const Options& options) {
  Checksum words;
  for (const std::string& word : options.words) words.add(std::to_string(word.size()) + ":" + word);
  StoredSettings settings{
      {"words", words.digest().hash},
      {"neighbours", std::to_string(static_cast<int>(options.searcher.neighbours))},
      {"budget", std::to_string(options.searcher.budget)},
      {"case", options.ignore_case ? "ignored" : "matters"}};
  if (options.ignore_case) add_revision(settings, Revision::kIgnoringCase);
  if (options.list) add_revision(settings, Revision::kPhrases);
  return settings;
}

}  // namespace gridwalk::search
