// The table of every field that a line can have.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace gridwalk {

// In the order of kFields. Those before the board are a record's label.
enum class Field {
  kIndex,
  kId,
  kFile,
  kLine,
  kBoard,
  kBonus,
  kCanonical,
  kScore,
  kCount,
  kWords,
  kExtraWords,
  kPaths,
  kExtraPaths,
  kThemeWords,
  kSpellings,
  kHiddenHashes,
  kStarts,
  kUses,
  kSpan,
  kMinimal,
  kWord,
  kFound,
  kReason,
  kPath,
  kResult,
  kCaptured,
  kDifficulty,
  kLongest,
  kBacktracks,
  kTurns,
  kDiagonalLeaks,
  kReward,
  kAnswer,
  kPuzzle,
  kLevel,
  kOk,
  kFaults,
  kMissing,
  kTooShort,
  kNotInList,
  kNotOnBoard,
  kPrecision,
  kRecall,
  kBoards,
  kError,
};

struct FieldRow {
  std::string_view name;
  bool is_result = false;  // it alone makes a line, or a table's header, one of results
};

inline constexpr auto kFields = std::to_array<FieldRow>(
    {{"index"},          {"id"},           {"file"},        {"line"},        {"board"},
     {"bonus"},          {"canonical"},    {"score", true}, {"count", true}, {"words", true},
     {"extra_words"},    {"paths", true},  {"extra_paths"}, {"theme_words"}, {"spellings"},
     {"hidden_hashes"},  {"starts"},       {"uses"},        {"span"},        {"minimal"},
     {"word", true},     {"found", true},  {"reason"},      {"path"},        {"result", true},
     {"captured", true}, {"difficulty"},   {"longest"},     {"backtracks"},  {"turns"},
     {"diagonal_leaks"}, {"reward", true}, {"answer"},      {"puzzle"},      {"level"},
     {"ok", true},       {"faults"},       {"missing"},     {"too_short"},   {"not_in_list"},
     {"not_on_board"},   {"precision"},    {"recall"},      {"boards"},      {"error"}});
static_assert(kFields.size() == static_cast<std::size_t>(Field::kError) + 1);

constexpr std::string_view field_name(Field field) {
  return kFields[static_cast<std::size_t>(field)].name;
}

// Holds any 64-bit number that a line may have, signed or not.
using WideInteger = __int128_t;

// A table with no `error` column has a bad record's message in another, after this.
inline constexpr std::string_view kErrorMark = "error: ";

}  // namespace gridwalk
