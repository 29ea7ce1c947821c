#include "tools/cli/seed_option.h"

#include <random>

#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/io/partial_file.h"
#include "engine/job/job_state.h"

namespace gridwalk {
namespace {

std::optional<std::uint64_t> saved_seed(const Arguments& arguments) {
  if (!arguments.has("resume") || !arguments.has("output")) return std::nullopt;
  const std::string output = follow_links(*arguments.text("output"));
  for (const std::string& path : {checkpoint_path(output), manifest_path(output)}) {
    if (const auto state = read_state(path)) {
      return whole_number(setting(state->settings, "seed").value_or(""));
    }
  }
  return std::nullopt;
}

}  // namespace

Options seed_options() {
  return {
      {"seed", "S", "the same seed gives the same output (default: a new one, which is logged)"}};
}

std::uint64_t seed_from(const Arguments& arguments) {
  if (const auto seed = arguments.number("seed")) return *seed;
  if (arguments.has("shard")) throw UsageError("--shard needs a --seed that all the shards share");
  std::random_device device;
  const std::uint64_t fresh = (std::uint64_t{device()} << 32 | device()) >> 11;  // exact in JSON
  const std::uint64_t seed = saved_seed(arguments).value_or(fresh);
  log_info("seed {}", seed);
  return seed;
}

}  // namespace gridwalk
