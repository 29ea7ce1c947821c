// Tells whether two states are of one job, and whether their releases give it the same answers.
// Pure functions.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "engine/base/parse_number.h"
#include "engine/run/job/job_state.h"

namespace gridwalk {

JobDifference job_difference(const JobState& a, const JobState& b) {
  const JobState& older = a.revisions <= b.revisions ? a : b;
  const JobState& newer = a.revisions <= b.revisions ? b : a;
  JobDifference difference;
  std::string excused;
  std::set<std::string_view> revised;
  for (const auto& [name, what] : newer.settings) {
    if (!name.starts_with(kRevisionSetting)) continue;
    const std::string rest = name.substr(kRevisionSetting.size());
    const std::size_t colon = rest.find(": ");
    const auto number = parse_number<std::uint64_t>(rest.substr(0, colon)).value_or(0);
    if (number <= older.revisions) continue;
    const RevisionRow row = number <= kRevisions.size() ? kRevisions[number - 1] : RevisionRow{};
    excused += row.settings;
    if (colon != rest.npos) excused += fmt::format(",{},", rest.substr(colon + 2));
    difference.has_rare_revision |= row.reach == Reach::kUnusualInput;
    const auto is_changed = [&](const auto& setting_now) {
      return row.settings.find(',' + setting_now.first + ',') != row.settings.npos &&
             setting(older.settings, setting_now.first) != setting_now.second;
    };
    if (row.reach == Reach::kAny ||
        (row.reach == Reach::kChangedSettings && std::ranges::any_of(newer.settings, is_changed)))
      revised.insert(what);
  }
  difference.revised = fmt::to_string(fmt::join(revised, ", "));

  std::set<std::string> names;
  for (const JobState* state : {&a, &b}) {
    for (const auto& [name, value] : state->settings) {
      const bool counts =
          !name.starts_with(kRevisionSetting) && excused.find(',' + name + ',') == excused.npos;
      if (counts && setting(a.settings, name) != setting(b.settings, name)) names.insert(name);
    }
  }
  if (names.empty() && a.shard.count != b.shard.count) names.insert("number of shards");
  difference.settings = fmt::to_string(fmt::join(names, ", "));
  return difference;
}

}  // namespace gridwalk
