#include "tools/options/prove_options.h"

#include "core/limits.h"
#include "engine/base/errors.h"
#include "tools/options/puzzle_flags.h"
#include "tools/options/shared_options.h"

namespace gridwalk {

Options prove_options() {
  const Options own{
      {"size", "RxC", "rows and columns, up to 16 cells"},
      {"min-score", "N", "the least score to write (default: the best that a short search finds)"},
      {"estimate", "", "prove nothing: time a sample, and write what the whole job would take"},
      {"sample", "N", "with --estimate: how many classes of boards to time (default: 100)"}};
  return joined({own, flags_of(boggle::Puzzle{}).playing});
}

boggle::ProveOptions prove_options_from(const Arguments& arguments) {
  boggle::ProveOptions options;
  arguments.require("size");
  options.size = *arguments.size("size");
  options.min_score = arguments.number("min-score", 1, kMaxScore);
  options.sample = arguments.number("sample", 2);
  options.format = format_from(arguments);
  options.kernel = kernel_from(arguments);
  options.threads = threads_from(arguments);
  if (arguments.has("estimate")) {
    for (const char* const other : {"fields", "format", "resume", "shard", "plan"}) {
      arguments.forbid_together(other, "estimate");
    }
    options.sample = options.sample.value_or(100);
  } else if (options.sample) {
    throw UsageError("sample", "it needs " + option_name("estimate"));
  }
  options.game = boggle::load_game(flags_of(boggle::Puzzle{}).options_from(arguments));
  return options;
}

}  // namespace gridwalk
