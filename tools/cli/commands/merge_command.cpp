// gridwalk merge.
#include "engine/run/job/merge.h"
#include "engine/run/job/parts.h"
#include "tools/cli/command.h"
#include "tools/cli/job_options.h"
#include "tools/cli/job_runner.h"
#include "tools/cli/signals.h"

namespace gridwalk {
namespace {

int run_merge(const Arguments& arguments) {
  arguments.choice("format", {"jsonl", "csv", "tsv", "text"});
  const OutputOptions output = output_from(arguments);
  const std::vector<std::string> parts = with_parts_of_folders(arguments.operands(), output.path);
  std::vector<std::string> read = files_beside_parts(parts);
  read.insert(read.end(), parts.begin(), parts.end());
  refuse_overwriting(merge_command(), arguments, read);
  return run_reported("merge", arguments, [&](Report& report) {
    merge_parts(parts, output, report, arguments.text("format"));
  });
}

}  // namespace

Command merge_command() {
  return {"merge",
          "PART|FOLDER...",
          "Join the parts that --shard wrote into the output of a single run.",
          "for i in 0 1; do gridwalk generate search --seed 1 --count 4 --shard $i/2 -o part-$i; "
          "done; gridwalk merge part-0 part-1",
          joined({output_options(),
                  {{"format", "jsonl|csv|tsv|text",
                    "the format of the parts, if the output is named for another"},
                   {"errors", "FILE", "join here the files that the shards' --errors wrote"},
                   {"resume", "", "start the merge, continue it, or find it done; needs -o"},
                   {"report", "FILE", "write the counts of the whole job as JSON"}}}),
          nullptr,
          run_merge};
}

}  // namespace gridwalk
