// gridwalk merge.
#include "engine/job/merge.h"
#include "engine/job/parts.h"
#include "tools/cli/command.h"
#include "tools/cli/job_options.h"
#include "tools/cli/job_runner.h"
#include "tools/cli/signals.h"

namespace gridwalk {
namespace {

int run_merge(const Arguments& arguments) {
  refuse_overwriting(merge_command(), arguments, files_beside_parts(arguments.operands()));
  return run_reported("merge", arguments, [&](Report& report) {
    merge_parts(arguments.operands(),
                {.path = arguments.text("output").value_or(""),
                 .resume = arguments.has("resume"),
                 .errors = arguments.text("errors")},
                report, catch_stop_signals());
  });
}

}  // namespace

Command merge_command() {
  return {"merge",
          "PART...",
          "Join the parts that --shard wrote into the output of a single run.",
          "for i in 0 1; do gridwalk generate search --seed 1 --count 4 --shard $i/2 -o part-$i; "
          "done; gridwalk merge part-0 part-1",
          joined({output_options(),
                  {{"errors", "FILE", "join here the files that the shards' --errors wrote"},
                   {"resume", "", "start the merge, continue it, or find it done; needs -o"},
                   {"report", "FILE", "write the counts of the whole job as JSON"}}}),
          nullptr,
          run_merge};
}

}  // namespace gridwalk
