// Each change that a release has made to the answers of some jobs, so that old and new answers
// never mix. A job names among its settings the revisions that may bear on it, and a checkpoint or
// a manifest says how many revisions its writer had.
//
// Whoever changes an answer adds a row at the end, and calls add_revision() where it applies.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/run/pipeline/task.h"

namespace gridwalk {

// In the order of kRevisions. Their numbers are stored.
enum class Revision {
  kBoardForms = 1,
  kTurkishAndHebrewLists,
  kIgnoringCase,
  kBuiltInList,
  kOffensiveWords,
  kBlockingWithinWords,
  kPrompts,
  kMarks,
  kVerdicts,
  kTablesAndEncodings,
  kPhrases,
  kGivenWords,
  kSpellings,
  kFormatByName,
  kManyWildcards,
};

// Whose answers a revision may change, of the jobs that name it.
enum class Reach {
  kAny,
  kUnusualInput,     // nearly every job names it, so only its records can tell
  kChangedSettings,  // only those in which one of its `settings` changed
};

struct RevisionRow {
  std::string_view what;
  std::string_view settings{};  // that it may change for the same command, each between commas
  Reach reach = Reach::kAny;
};

inline constexpr auto kRevisions = std::to_array<RevisionRow>({
    {"the reading of boards", "", Reach::kUnusualInput},
    {"Turkish and Hebrew letters", ",word list,extra words,blocked words,rules,"},
    {"the case of Turkish and Hebrew letters"},
    {"the built-in word list", ",word list,extra words,"},
    {"offensive words", ",word list,extra words,offensive words,letters or words,"},
    {"blocked words within given ones", ",letters or words,"},
    {"prompts", ",fields,extra words,hidden words,"},
    {"the marks of replies", ",fields,"},
    {"the verdicts on offensive words and on prompts"},
    {"the reading of boards", ",encoding,", Reach::kUnusualInput},
    {"phrases in lists",
     ",word list,extra words,blocked words,hidden words,letters or words,words,planted words,",
     Reach::kChangedSettings},
    {"given words and ids", ",fields,blocked words,planted words,boards,"},
    {"accents and letters with no value", ",extra words,selection,"},
    {"the format that the output's name chooses", ",format,fields,", Reach::kChangedSettings},
    {"boards with many wildcards", "", Reach::kUnusualInput},
});
static_assert(kRevisions.size() == static_cast<std::size_t>(Revision::kManyWildcards));

// Formats 1 and 2 do not say how many revisions their writer had. Two releases wrote format 1, so
// it counts as the earlier.
constexpr std::uint64_t revisions_of_format(std::uint64_t format) {
  return format == 1 ? 0 : static_cast<std::uint64_t>(Revision::kIgnoringCase);
}

// The name of such a setting goes on with the revision's number, and may end in ": " and the name
// of another setting.
constexpr std::string_view kRevisionSetting = "revision ";

// `also_changed` is a setting that the revision may change in this job, but not in all.
inline void add_revision(StoredSettings& settings, Revision revision,
                         std::string_view also_changed = {}) {
  const auto number = static_cast<std::size_t>(revision);
  std::string name = std::string(kRevisionSetting) + std::to_string(number);
  if (!also_changed.empty()) name.append(": ").append(also_changed);
  if (!setting(settings, name)) settings.emplace_back(name, kRevisions[number - 1].what);
}

}  // namespace gridwalk
