#include "engine/run/job/split.h"

#include <fmt/format.h>

#include <filesystem>
#include <fstream>

#include "engine/base/errors.h"
#include "engine/run/job/job_state.h"
#include "engine/run/pipeline/pipeline.h"

namespace gridwalk {
namespace {

constexpr const char* kStampSetting = "input stamp";

std::string stamp_of(const std::vector<std::string>& files) {
  Checksum all;
  for (const std::string& file : files) {
    std::error_code ignored;  // a file that has gone gets a stamp of its own
    all.add(
        fmt::format("{}:{} {} {}\n", file.size(), file, std::filesystem::file_size(file, ignored),
                    std::filesystem::last_write_time(file, ignored).time_since_epoch().count()));
  }
  return all.digest().hash;
}

std::uint64_t first_index_of(Shard shard, std::uint64_t records) {
  return static_cast<std::uint64_t>(static_cast<__uint128_t>(records) * shard.index / shard.count);
}

}  // namespace

JobState Plan::state() const {
  JobState first;
  first.settings = settings;
  first.revisions = revisions;
  first.shard.count = shares.size();
  return first;
}

Plan make_plan(const Job& job, std::uint64_t shards) {
  if (job.task.keeps_memory()) {
    throw UsageError(option_name("unique") +
                     " cannot be split into shards: each board depends on all before it");
  }
  Plan plan{job_settings(job), stamp_of(job.task.source.files), {}};
  if (job.task.source.count) {
    for (std::uint64_t i = 0; i < shards; ++i) {
      plan.shares.push_back(share_of_count({i, shards}, *job.task.source.count));
    }
  } else {
    plan.settings.emplace_back(
        "input", identify_inputs(job.task.source.files, job.task.source.input, "slurm"));
    plan.shares = find_shares(job.task, 0, shards, shards);
  }
  return plan;
}

std::string to_text(const Plan& plan) {
  JobState state = plan.state();
  state.settings.emplace_back(kStampSetting, plan.input_stamp);
  std::string text;
  for (const Share& share : plan.shares) {
    state.next = share.start;
    state.first_index = share.start.index;
    state.end_index = share.end_index;
    text += to_text(state);
    ++state.shard.index;
  }
  return text;
}

std::optional<Plan> read_plan(const std::string& path) {
  Plan plan;
  std::ifstream file(path, std::ios::binary);
  for (std::string line; std::getline(file, line);) {
    std::optional<JobState> state = parse_state(line + "\n", path);
    if (!state || state->shard.index != plan.shares.size()) break;
    const auto stamp = setting(state->settings, kStampSetting);
    if (!stamp) break;
    plan.shares.push_back({state->next, state->end_index});
    if (plan.shares.size() < state->shard.count) continue;
    std::erase_if(state->settings, [](const auto& pair) { return pair.first == kStampSetting; });
    plan.settings = std::move(state->settings);
    plan.input_stamp = *stamp;
    plan.revisions = state->revisions;
    return plan;
  }
  return std::nullopt;
}

Plan plan_given_to(const Job& job) {
  if (!job.shard) throw UsageError(option_name("plan") + " needs " + option_name("shard"));
  std::optional<Plan> plan = read_plan(job.plan);
  if (!plan) throw UsageError("plan", job.plan + " is missing or damaged");

  JobState now;
  now.settings = job_settings(job);
  now.shard = *job.shard;
  const auto input = setting(plan->settings, "input");
  if (input && stamp_of(job.task.source.files) == plan->input_stamp)
    now.settings.emplace_back("input", *input);
  const std::string changed = job_difference(now, plan->state()).settings;
  if (changed.empty()) return {now.settings, plan->input_stamp, std::move(plan->shares)};
  throw UsageError("plan",
                   fmt::format("{} is of another job. What changed: {}", job.plan, changed));
}

Share share_of_count(Shard shard, std::uint64_t records) {
  return {{.index = first_index_of(shard, records)},
          first_index_of({shard.index + 1, shard.count}, records)};
}

std::vector<Share> find_shares(const Task& task, std::uint64_t first, std::uint64_t end,
                               std::uint64_t count) {
  InputOptions options = task.source.input;
  options.quiet = true;
  const auto with_reader = [&](const auto& work) {
    RecordReader reader(task.source.files, options);
    reader.check_forms();
    run_on_threads(task.machine.thread_count(),
                   [&](int threads) { reader.with_threads(threads, [&] { work(reader); }); });
  };
  std::uint64_t records = 0;
  with_reader([&](RecordReader& counter) {
    counter.skip_to(kEveryRecord);
    records = counter.position().index;
  });
  std::vector<Share> shares;
  with_reader([&](RecordReader& reader) {
    for (std::uint64_t shard = first; shard < end; ++shard) {
      reader.skip_to(first_index_of({shard, count}, records));
      shares.push_back({reader.position(), first_index_of({shard + 1, count}, records)});
    }
  });
  return shares;
}

Share share_of(Shard shard, const Task& task) {
  if (task.source.count) return share_of_count(shard, *task.source.count);
  if (shard.count == 1) return {{}, kEveryRecord};
  return find_shares(task, shard.index, shard.index + 1, shard.count).front();
}

std::string identify_inputs(const std::vector<std::string>& files, const InputOptions& input,
                            std::string_view option, bool by_name_too) {
  const auto refuse = [=](std::string_view what) {
    return UsageError(fmt::format(
        "{} needs input that can be read again, and {} cannot be: save it to a file first", option,
        what));
  };
  if (files.empty() && input.boards.empty()) throw refuse("standard input");
  Checksum all;
  for (const std::string& file : files) {
    std::error_code ignored;
    if (file == "-") throw refuse("standard input");
    if (!std::filesystem::is_regular_file(file, ignored)) throw refuse("the pipe " + file);
    const Digest digest = digest_of_file(file);
    const std::string_view name = by_name_too ? file : std::string_view();
    all.add(fmt::format("{}:{} {} {}\n", name.size(), name, digest.bytes, digest.hash));
  }
  return all.digest().hash;
}

}  // namespace gridwalk
