// The row of a board and a word.
#include <fmt/format.h>

#include <set>

#include "core/search/generate/backtracks.h"
#include "engine/base/unicode.h"
#include "engine/io/checksum.h"
#include "engine/puzzles/generating/generator.h"
#include "engine/puzzles/search/letters.h"
#include "engine/puzzles/search/line_answers.h"
#include "engine/puzzles/search/puzzle.h"
#include "engine/records/lists/list_lines.h"
#include "engine/run/row_worker.h"

namespace gridwalk::search {
namespace {

// Answers a word at a time, since one record can have very many.
struct Solved : RecordSolver {
  const Options& options;
  Selection selection;
  bool must_decide;  // a count of words is exact, and has no way to show a doubt
  Kernel kernel;
  Letters letters{options.ignore_case};
  Searcher searcher{options.searcher};
  Directions allowed = options.lines.allowed().value_or(Directions());
  LineAnswers lines{allowed, kernel};
  std::string directions = names_of(allowed);

  const Record* record = nullptr;
  GridView board{};
  std::size_t word_count = 0;
  std::size_t current = 0;
  Verdict verdict = Verdict::kAbsent;
  std::string error{};
  // Each is worked out once for all of a record's words, any of which may be the first selected.
  std::string canonical{};
  std::set<std::string_view> counted{};

  Outcome next(RecordSource& records) {
    if (current >= word_count && !begin(records.at(0)))
      return {record->id, error, record->error_key};
    const std::optional<std::string_view> text = word();
    verdict = !text || record->null_board ? Verdict::kAbsent
              : options.lines.is_straight ? find_in_lines()
                                          : searcher.find(letters.word(*text));
    if (!is_undecided())
      return {.id = record->id, .is_skipped = selection.found.value_or(is_found()) != is_found()};
    if (!must_decide) return {.id = record->id, .is_undecided = true};
    return {record->id,
            error = excerpt(*text) + " is undecided, and needs a higher " + option_name("budget")};
  }

  // Leaves no words to answer if the record is bad.
  bool begin(const Record& given) {
    record = &given;
    current = word_count = 0;
    canonical.clear();
    counted.clear();
    const auto fail = [this](std::string_view why) {
      error = why;
      return false;
    };
    if (!given.error.empty()) return fail(given.error);
    const std::size_t count = given.has_words ? given.words.size() : options.words.size();
    if (count == 0)
      return fail(R"(no word to search for: give the record a "word", or use )" +
                  option_name("word"));
    const std::optional<GridView> cells = letters.board(given);
    if (!cells) return fail(too_many_letters_message());
    board = *cells;
    options.lines.is_straight ? lines.prepare(board) : searcher.prepare(board);
    word_count = count;
    return true;
  }

  Verdict find_in_lines() {
    lines.turn_to(current, word_count,
                  [this](std::size_t i) { return letters.phrase(word_at(i).value_or("")); });
    return lines.count() > 0 ? Verdict::kFound : Verdict::kAbsent;
  }

  bool finish() { return ++current >= word_count; }
  std::size_t records_in_hand() const { return current < word_count ? 1 : 0; }

  std::optional<std::string_view> word_at(std::size_t i) const {
    return record->has_words ? record->words[i] : options.words[i];
  }
  std::optional<std::string_view> word() const { return word_at(current); }
  bool is_found() const { return verdict == Verdict::kFound; }
  bool is_undecided() const { return verdict == Verdict::kUndecided; }
};

Value board_of(Solved& pair) {
  return pair.record->null_board ? Value(value::Null{})
                                 : value::Board{pair.record->board, pair.record->size};
}

Value path_of(Solved& pair) {
  if (!pair.is_found()) return {};
  return pair.options.lines.is_straight ? pair.lines.path() : pair.searcher.path();
}

Value direction_of(Solved& pair) {
  return pair.is_found() && pair.lines.first().length > 1
             ? kCompassPoints[pair.lines.first().direction]
             : Value();
}

Value canonical_of(Solved& pair) {
  if (pair.canonical.empty())
    pair.canonical = canonical_board(pair.record->board, pair.record->size, Puzzle::kCells);
  return pair.canonical;
}

Value backtracks_of(Solved& pair) {
  return generate::count_backtracks(pair.board, pair.letters.word(*pair.word()),
                                    pair.options.searcher.neighbours);
}

// A word that a record asks for twice is on one board.
Value word_to_count(Solved& pair) {
  return pair.is_found() && pair.counted.insert(*pair.word()).second ? *pair.word() : Value();
}

constexpr auto kFields = std::to_array<Field<Solved>>({
    {"board", field::kText, board_of},
    {"word", field::kText, [](Solved& s) { return or_null(s.word()); }},
    {"found", field::kBoolean,
     [](Solved& s) { return s.is_undecided() ? value::Null{} : Value(s.is_found()); }},
    {"reason", field::kText,
     [](Solved& s) { return s.is_undecided() ? std::string_view("budget") : Value(); }},
    {"path", field::kPath, path_of},
    {"direction", field::kText, direction_of, Use::kOnRequest, "straight"},
    {"occurrences", field::kInteger,
     [](Solved& s) -> Value { return s.is_found() ? s.lines.count() : 0; }, Use::kOnRequest,
     "straight"},
    {"directions", field::kText, [](Solved& s) -> Value { return s.directions; }, Use::kOnRequest,
     "straight"},
    {"canonical", field::kText, canonical_of, Use::kOnRequest},
    {"difficulty", field::kText, nullptr, Use::kDefault, "difficulty"},
    {"backtracks", field::kInteger, backtracks_of, Use::kDefault, "difficulty"},
    {"counted", field::kText, word_to_count, Use::kInternal},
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
  const bool is_straight = options.lines.is_straight;
  RowSpec rows =
      rows_of(kFields, settings,
              [kept = std::move(options), selection](const Schema& schema, Kernel kernel) {
                return Solved{{}, kept, selection, /*must_decide=*/schema.has("counted"), kernel};
              });
  if (is_straight) {
    rows.allow("straight");
    std::erase_if(rows.fields, [](const FieldInfo& field) { return field.name == "backtracks"; });
  }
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
  if (const auto directions = options.lines.allowed())
    settings.emplace_back("directions", names_of(*directions));
  if (options.ignore_case) add_revision(settings, Revision::kIgnoringCase);
  if (options.list) add_revision(settings, Revision::kPhrases);
  return settings;
}

}  // namespace gridwalk::search
