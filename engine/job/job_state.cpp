#include "engine/job/job_state.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <simdjson.h>

#include <filesystem>
#include <set>

#include "engine/base/errors.h"
#include "engine/base/version.h"
#include "engine/output/json_text.h"

namespace gridwalk {
namespace {

constexpr std::string_view kCheckKey = R"(,"check":")";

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
  visit("header_bytes", state.header_bytes);
  visit("bytes", state.output.bytes);
  visit("journal_bytes", state.journal.bytes);
}

template <typename State, typename Visit>
void for_each_string(State& state, Visit visit) {
  visit("compression", state.compression);
  visit("checksum", state.output.hash);
  visit("journal_checksum", state.journal.hash);
}

std::string sealed(std::string_view unclosed) {
  return fmt::format("{}{}{}\"}}\n", unclosed, kCheckKey, hash_of(unclosed));
}

JobState state_from(simdjson::dom::element root) {
  JobState state;
  for (const auto [name, value] : simdjson::dom::object(root["job"])) {
    state.settings.emplace_back(name, std::string_view(value));
  }
  for_each_number(state, [&](const char* key, std::uint64_t& value) { value = root[key]; });
  for_each_string(
      state, [&](const char* key, std::string& value) { value = std::string_view(root[key]); });
  return state;
}

}  // namespace

std::string checkpoint_path(const std::string& output) { return output + ".checkpoint"; }
std::string manifest_path(const std::string& output) { return output + ".manifest"; }

std::string to_text(const JobState& state) {
  std::string job;
  for (const auto& [name, value] : state.settings) {
    job += fmt::format("{}{}:{}", job.empty() ? "" : ",", json_string(name), json_string(value));
  }
  std::string text = fmt::format(R"({{"format":{},"version":"{}","fingerprint":"{}","job":{{{}}})",
                                 kStateFormat, version(), hash_of(job), job);
  for_each_number(state, [&](const char* key, std::uint64_t value) {
    text += fmt::format(R"(,"{}":{})", key, value);
  });
  for_each_string(state, [&](const char* key, const std::string& value) {
    text += fmt::format(R"(,"{}":{})", key, json_string(value));
  });
  return sealed(text);
}

std::optional<JobState> read_state(const std::string& path) {
  constexpr std::uint64_t kMostBytes = std::uint64_t{64} << 20;
  if (std::error_code error; !std::filesystem::is_regular_file(path, error)) return std::nullopt;
  std::string text;
  read_in_pieces(path, kMostBytes, [&](std::string_view piece) { text += piece; });
  return parse_state(text, path);
}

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

std::string job_difference(const JobState& a, const JobState& b) {
  const std::string settings = differing_settings(a.settings, b.settings);
  return settings.empty() && a.shard.count != b.shard.count ? "number of shards" : settings;
}

std::string differing_settings(const Settings& a, const Settings& b) {
  std::set<std::string> names;
  for (const Settings* settings : {&a, &b}) {
    for (const auto& [name, value] : *settings) {
      if (setting(a, name) != setting(b, name)) names.insert(name);
    }
  }
  return fmt::format("{}", fmt::join(names, ", "));
}

std::optional<std::string> setting(const Settings& settings, std::string_view name) {
  for (const auto& [key, value] : settings) {
    if (key == name) return value;
  }
  return std::nullopt;
}

}  // namespace gridwalk
