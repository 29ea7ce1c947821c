// pack: a board, or some word searches, for each record of words.
#include <fmt/ranges.h>

#include "engine/base/errors.h"
#include "engine/commands/commands.h"
#include "engine/io/checksum.h"
#include "engine/puzzles/generating/generator.h"
#include "engine/puzzles/search/sheet_maker.h"
#include "engine/records/json/json_text.h"
#include "engine/records/lists/list_lines.h"

namespace gridwalk {
namespace {

// What the two kinds of board share.
struct SetSolver : RecordSolver {
  const PackSettings& settings;
  PackSettings::ReadSet read_set = settings.make_reader(settings);
  Request request{};
  std::string canonical{};

  // A UsageError makes the record bad.
  Outcome attempt(const auto& work) {
    try {
      if (request.error.empty()) work();
    } catch (const UsageError& error) {
      request.error = error.what();
    }
    return {request.id, request.error};
  }

  // `take` is given the record's set and id.
  Outcome read(RecordSource& records, const auto& take) {
    request = read_request(records.batch().raw, records.batch().counts.records, records.input());
    return attempt([&] {
      WordSet& set = read_set(request);
      set.words = entries_in(set.words, "word");
      take(set, to_nfc(json_scalar_text(request.id)));
    });
  }
};

struct Packed : SetSolver {
  const boggle::Packing& packing;
  boggle::PackedBoard made{};

  Outcome next(RecordSource& records) {
    return read(records, [this](const WordSet& set, std::string_view id) {
      made = packing.pack(set, settings.seed, id);
    });
  }
};

// A record has a row for each sheet, up to any that cannot be made.
struct PackedStraight : SetSolver {
  search::SheetMaker maker;
  const search::Sheet& made = maker.sheet();
  const WordSet* set = nullptr;
  std::uint64_t sheets = 0;  // begun, of a record that is not finished
  std::string directions{};

  Outcome next(RecordSource& records) {
    if (sheets++ == 0) {
      read(records, [this](const WordSet& given, std::string_view id) {
        set = &given;
        directions = search::names_of(given.directions.value_or(kAllDirections));
        maker.begin(given, settings.seed, id);
      });
    }
    return attempt([this] { maker.make_next(); });
  }

  bool finish() {
    if (!request.error.empty() || sheets >= set->count.value_or(1)) sheets = 0;
    return sheets == 0;
  }
  std::size_t records_in_hand() const { return sheets > 0 ? 1 : 0; }
};

constexpr auto kBoard = [](auto& p) -> Value { return value::Board{p.made.board, p.made.size}; };
constexpr auto kWords = [](auto& p) -> Value { return value::Texts{p.made.words}; };
constexpr auto kPaths = [](auto& p) -> Value { return value::Paths(p.made.paths); };
constexpr auto kSpellings = [](auto& p) { return unless_empty({p.made.spellings, ", "}); };
constexpr auto kCanonical = [](auto& p) -> Value {
  return p.canonical = canonical_board(p.made.board, p.made.size, boggle::Puzzle::kCells);
};

constexpr auto kPackFields = std::to_array<Field<Packed>>({
    {"board", field::kText, kBoard},
    {"words", field::kTexts, kWords},
    {"paths", field::kPaths, kPaths},
    {"span", field::kText, [](Packed& p) { return or_null(p.made.span); }, Use::kDefault, "tile"},
    {"minimal", field::kBoolean, [](Packed& p) { return or_null(p.made.minimal); }},
    {"spellings", field::kTexts, kSpellings, Use::kDefaultInJson},
    {"title", field::kText, nullptr, Use::kDefaultInJson},
    {"clue", field::kText, nullptr, Use::kDefaultInJson},
    {"canonical", field::kText, kCanonical, Use::kOnRequest},
});

constexpr auto kSheetFields = std::to_array<Field<PackedStraight>>({
    {"sheet", field::kInteger, [](PackedStraight& p) { return p.set->count ? p.sheets : Value(); },
     Use::kDefault, "straight"},
    {"board", field::kText, kBoard},
    {"directions", field::kText, [](PackedStraight& p) -> Value { return p.directions; },
     Use::kDefault, "straight"},
    {"words", field::kTexts, kWords},
    {"paths", field::kPaths, kPaths},
    {"spellings", field::kTexts, kSpellings},
    {"secret", field::kText,
     [](PackedStraight& p) { return p.set->secret ? *p.set->secret : Value(); }, Use::kDefault,
     "straight"},
    {"title", field::kText, nullptr},
    {"clue", field::kText, nullptr},
    {"canonical", field::kText, kCanonical, Use::kOnRequest},
});

// Where there is a list of words to pack, the column is that list's.
void make_record_of_words(PackSettings& settings, Source& source) {
  source.input.boards_option = settings.list ? "words" : "word";

  std::vector<std::string> words = std::exchange(settings.usual.words, {});
  if (settings.list) {
    std::ranges::move(read_entries(*settings.list, std::exchange(settings.game.list.column, {})),
                      std::back_inserter(words));
  }
  for (std::string& word : words) word = json_string(word);
  source.input.boards = {fmt::format(R"({{"words":[{}]}})", fmt::join(words, ","))};
}

RowSpec rows_of_boards(const PackSettings& settings, Kernel kernel) {
  const auto packing = std::make_shared<boggle::Packing>(settings, kernel);
  packing->check(settings.usual);
  RowSpec rows = rows_of(kPackFields, packing->settings(), [=](const Schema&, Kernel) {
    return Packed{{{}, settings}, *packing};
  });
  if (settings.tile) rows.allow("tile");
  if (settings.usual.size || settings.usual.shape)
    std::ranges::find(rows.fields, "minimal", &FieldInfo::name)->use = Use::kOnRequest;
  return rows;
}

search::SheetRules rules_of_sheets(const PackSettings& settings) {
  constexpr std::size_t kSampledWords = 200;
  const ListOptions& options = settings.game.list;
  search::SheetRules rules{options.folding, settings.budget, options.offensive != Offensive::kKeep};
  if (settings.game.dict || settings.game.given) {
    const LoadedList list = boggle::load_list(settings.game, options);
    rules.folding = list.folding;
    for (std::size_t i = 0; i < kSampledWords; ++i)
      rules.list_letters += list.words.keys[i * list.words.size() / kSampledWords];
  }
  if (!settings.block) return rules;
  const std::vector<std::string> words = read_unwanted_entries(*settings.block);
  for (const bool turkish : {false, true})
    rules.blocked.push_back(
        list_of_words(words, {rules.folding.accents, rules.folding.distinct, turkish}));
  return rules;
}

RowSpec rows_of_sheets(const PackSettings& settings) {
  const WordSet& usual = settings.usual;
  search::check_sheet(usual);
  const search::SheetRules rules = rules_of_sheets(settings);
  const StoredSettings stored{
      {"directions", search::names_of(usual.directions.value_or(kAllDirections))},
      {"pick", std::to_string(usual.pick.value_or(0))},
      {"sheets", std::to_string(usual.count.value_or(0))},
      {"secret", json_string(usual.secret.value_or(""))},
      {"filler", hash_of(rules.list_letters + (rules.folding.turkish ? " Turkish" : ""))},
      {"accents", rules.folding.description()},
      {"blocked words", rules.blocked.empty() ? "" : rules.blocked.front().hash},
      {"offensive words", rules.hides_offensive ? "hidden" : "kept"},
      {"budget", std::to_string(rules.budget)}};
  RowSpec rows = rows_of(kSheetFields, stored, [=](const Schema&, Kernel kernel) {
    return PackedStraight{{{}, settings}, {rules, kernel}};
  });
  rows.allow("straight");
  return rows;
}

}  // namespace

std::vector<FieldInfo> pack_fields() {
  std::vector<FieldInfo> fields = fields_in(kPackFields);
  std::ranges::copy_if(fields_in(kSheetFields), std::back_inserter(fields),
                       [](const FieldInfo& field) { return !field.needs.empty(); });
  return fields;
}

Task make_task(PackSettings settings, Source source, const Sink& sink, Machine machine) {
  if (settings.list || !settings.usual.words.empty()) make_record_of_words(settings, source);
  RowSpec rows =
      settings.straight ? rows_of_sheets(settings) : rows_of_boards(settings, machine.kernel);
  // The size is among the settings of any job that reads.
  source.input.size = settings.usual.size;
  add_settings(rows.settings, {{"seed", std::to_string(settings.seed)},
                               {"shape", json_string(settings.usual.shape.value_or(""))},
                               {"span", json_string(settings.usual.span.value_or(""))}});
  return row_task(std::move(rows), std::move(source), sink, machine);
}

}  // namespace gridwalk
