#include "engine/run/job/job_state.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <simdjson.h>

#include <filesystem>
#include <set>

#include "engine/base/errors.h"
#include "engine/base/parse_number.h"
#include "engine/base/unicode.h"
#include "engine/base/wording.h"
#include "engine/io/partial_file.h"
#include "engine/records/json/json_text.h"

namespace gridwalk {
namespace {

// The one list of the numbers in a state file.
template <typename State, typename Visit>
void for_each_number(State& state, Visit visit) {
  visit("shard", state.shard.index);
  visit("shards", state.shard.count);
  visit("first_index", state.first_index);
  visit("end_index", state.end_index);
  visit("next_index", state.next.index);
  visit("next_file", state.next.file);
  visit("next_offset", state.next.offset);
  visit("next_line", state.next.line);
  visit("next_state", state.next.state);
  visit("records", state.counts.records);
  visit("errors", state.counts.errors);
  visit("undecided", state.counts.undecided);
  visit("wrong", state.counts.wrong);
  visit("header_bytes", state.output.header_bytes);
  visit("bytes", state.output.digest.bytes);
  visit("journal_bytes", state.journal.bytes);
  if (state.inputs) visit("lines", state.counts.lines);
  if (state.errors_file.empty()) return;
  visit("errors_header_bytes", state.errors.header_bytes);
  visit("errors_bytes", state.errors.digest.bytes);
}

template <typename State, typename Visit>
void for_each_string(State& state, Visit visit) {
  visit("compression", state.output.compression);
  visit("checksum", state.output.digest.hash);
  visit("journal_checksum", state.journal.hash);
  if (state.errors_file.empty()) return;
  visit("errors_file", state.errors_file);
  visit("errors_compression", state.errors.compression);
  visit("errors_checksum", state.errors.digest.hash);
}

std::filesystem::path folder_of(const std::string& output) {
  return std::filesystem::weakly_canonical(std::filesystem::absolute(output).parent_path());
}

std::string sealed(std::string_view unclosed) {
  return std::string(unclosed) + check_of(hash_of(unclosed));
}

std::string inputs_json(const InputCounts& inputs) {
  std::string json;
  for (const auto& [name, counts] : inputs.all) {
    json +=
        fmt::format("{}[{},{},{},{},{},{}]", json.empty() ? "" : ",", json_string(name),
                    counts.records, counts.errors, counts.undecided, counts.wrong, counts.lines);
  }
  return "[" + json + "]";
}

InputCounts inputs_from(simdjson::dom::array listed) {
  InputCounts inputs;
  for (const auto one : listed) {
    inputs.all.push_back({std::string(std::string_view(one.at(0))),
                          {one.at(1), one.at(2), one.at(3), one.at(4), one.at(5)}});
  }
  return inputs;
}

JobState state_from(simdjson::dom::element root) {
  JobState state;
  const std::uint64_t format = root["format"];
  state.revisions = format < 3 ? revisions_of_format(format) : root["revisions"];
  for (const auto [name, value] : simdjson::dom::object(root["job"])) {
    state.settings.emplace_back(name, std::string_view(value));
  }
  if (std::string_view name; root["errors_file"].get(name) == simdjson::SUCCESS) {
    state.errors_file = name;
  }
  if (simdjson::dom::array listed; root["inputs"].get(listed) == simdjson::SUCCESS)
    state.inputs = inputs_from(listed);
  for_each_number(state, [&](const char* key, std::uint64_t& value) { value = root[key]; });
  for_each_string(
      state, [&](const char* key, std::string& value) { value = std::string_view(root[key]); });
  return state;
}

}  // namespace

std::string checkpoint_path(const std::string& output) { return output + ".checkpoint"; }
std::string manifest_path(const std::string& output) { return output + ".manifest"; }

std::string name_from_folder_of(const std::string& output, const std::string& path) {
  std::string name = (folder_of(path) / std::filesystem::path(path).filename())
                         .lexically_relative(folder_of(output));
  if (is_valid_utf8(name)) return name;
  throw UsageError("errors", "a manifest cannot hold a name that is not valid UTF-8");
}

std::string errors_path(const std::string& output, const JobState& state) {
  return std::filesystem::path(follow_links(output)).parent_path() / state.errors_file;
}

std::string to_text(const JobState& state) {
  std::string job;
  for (const auto& [name, value] : state.settings) {
    job += fmt::format("{}{}:{}", job.empty() ? "" : ",", json_string(name), json_string(value));
  }
  std::string text =
      fmt::format(R"({{"format":{},"version":"{}","revisions":{},"fingerprint":"{}","job":{{{}}})",
                  kStateFormat, version(), state.revisions, hash_of(job), job);
  for_each_number(state, [&](const char* key, std::uint64_t value) {
    text += fmt::format(R"(,"{}":{})", key, value);
  });
  for_each_string(state, [&](const char* key, const std::string& value) {
    text += fmt::format(R"(,"{}":{})", key, json_string(value));
  });
  if (state.inputs) text += R"(,"inputs":)" + inputs_json(*state.inputs);
  return sealed(text);
}

std::string check_of(const std::string& hash) { return fmt::format("{}{}\"}}\n", kCheckKey, hash); }

std::optional<JobState> parse_state(const std::string& text, const std::string& path) {
  try {
    simdjson::dom::parser parser;
    const simdjson::dom::element root = parser.parse(text);
    if (const std::uint64_t format = root["format"]; format > kStateFormat) {
      throw UsageError(fmt::format("{} has format version {}, from a newer gridwalk than this one",
                                   path, format));
    }
    if (text != sealed(std::string_view(text).substr(0, text.rfind(kCheckKey))))
      return std::nullopt;
    return state_from(root);
  } catch (const simdjson::simdjson_error&) {
    return std::nullopt;
  }
}

JobDifference job_difference(const JobState& a, const JobState& b) {
  const JobState& older = a.revisions <= b.revisions ? a : b;
  const JobState& newer = a.revisions <= b.revisions ? b : a;
  JobDifference difference;
  std::string excused;
  std::set<std::string_view> revised;
  std::set<std::string_view> rare;
  for (const auto& [name, what] : newer.settings) {
    if (!name.starts_with(kRevisionSetting)) continue;
    const std::string rest = name.substr(kRevisionSetting.size());
    const std::size_t colon = rest.find(": ");
    const auto number = parse_number<std::uint64_t>(rest.substr(0, colon)).value_or(0);
    if (number <= older.revisions) continue;
    const RevisionRow row = number <= kRevisions.size() ? kRevisions[number - 1] : RevisionRow{};
    excused += row.settings;
    if (colon != rest.npos) excused += fmt::format(",{},", rest.substr(colon + 2));
    if (row.reach == Reach::kUnusualInput) rare.insert(what);
    const auto is_changed = [&](const auto& setting_now) {
      return row.settings.find(',' + setting_now.first + ',') != row.settings.npos &&
             setting(older.settings, setting_now.first) != setting_now.second;
    };
    if (row.reach == Reach::kAny ||
        (row.reach == Reach::kChangedSettings && std::ranges::any_of(newer.settings, is_changed)))
      revised.insert(what);
  }
  difference.revised = fmt::to_string(fmt::join(revised, ", "));
  difference.rarely_revised = fmt::to_string(fmt::join(rare, " or "));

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

void require_same_job(const JobState& saved, const JobState& now, const std::string& file) {
  std::string changed = job_difference(saved, now).settings;
  if (changed.empty() && saved.shard != now.shard) changed = "shard";
  if (changed.empty() && saved.errors_file != now.errors_file) changed = "errors file";
  if (changed.empty()) return;
  throw UsageError(fmt::format(
      "cannot resume: {} is of another job. What changed: {}. To start again, run without "
      "{}, or remove that file",
      file, changed, option_name("resume")));
}

}  // namespace gridwalk
