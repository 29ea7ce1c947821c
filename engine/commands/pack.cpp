// pack: a board for each record of words.
#include <fmt/ranges.h>

#include "engine/base/errors.h"
#include "engine/commands/commands.h"
#include "engine/puzzles/generating/generator.h"
#include "engine/records/json/json_text.h"
#include "engine/records/lists/list_lines.h"

namespace gridwalk {
namespace {

struct Packed : RecordSolver {
  const PackSettings& settings;
  const boggle::Packing& packing;
  Request request{};
  boggle::PackedBoard made{};
  std::string canonical{};

  Outcome next(RecordSource& records) {
    request = read_request(records.batch().raw, records.batch().counts.records, records.input());
    if (!request.error.empty()) return {request.id, request.error};
    try {
      boggle::WordSet set = settings.usual;
      settings.apply(request, set);
      set.words = entries_in(set.words, "word");
      made = packing.pack(set, settings.seed, to_nfc(json_scalar_text(request.id)));
    } catch (const UsageError& error) {
      request.error = error.what();
    }
    return {request.id, request.error};
  }
};

constexpr auto kPackFields = std::to_array<Field<Packed>>({
    {"board", field::kText,
     [](Packed& p) -> Value {
       return value::Board{p.made.board, p.made.size};
     }},
    {"words", field::kTexts, [](Packed& p) -> Value { return value::Texts{p.made.words}; }},
    {"paths", field::kPaths, [](Packed& p) -> Value { return value::Paths(p.made.paths); }},
    {"span", field::kText, [](Packed& p) { return or_null(p.made.span); }, Use::kDefault, "tile"},
    {"minimal", field::kBoolean, [](Packed& p) { return or_null(p.made.minimal); }},
    {"spellings", field::kTexts,
     [](Packed& p) {
       return unless_empty({p.made.spellings, ", "});
     },
     Use::kDefaultInJson},
    {"canonical", field::kText,
     [](Packed& p) -> Value {
       return p.canonical = canonical_board(p.made.board, p.made.size, boggle::Puzzle::kCells);
     },
     Use::kOnRequest},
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

}  // namespace

std::vector<FieldInfo> pack_fields() { return fields_in(kPackFields); }

Task make_task(PackSettings settings, Source source, const Sink& sink, Machine machine) {
  if (settings.list || !settings.usual.words.empty()) make_record_of_words(settings, source);
  const boggle::WordSet& usual = settings.usual;
  const auto packing = std::make_shared<boggle::Packing>(settings, machine.kernel);
  packing->check(usual);
  // The size is among the settings of any job that reads.
  source.input.size = usual.size;
  StoredSettings stored = packing->settings();
  add_settings(stored, {{"seed", std::to_string(settings.seed)},
                        {"shape", json_string(usual.shape.value_or(""))},
                        {"span", json_string(usual.span.value_or(""))}});
  RowSpec rows = rows_of(kPackFields, stored, [=](const Schema&, Kernel) {
    return Packed{{}, settings, *packing};
  });
  if (settings.tile) rows.allow("tile");
  if (usual.size || usual.shape)
    std::ranges::find(rows.fields, "minimal", &FieldInfo::name)->use = Use::kOnRequest;
  return row_task(std::move(rows), std::move(source), sink, machine);
}

}  // namespace gridwalk
