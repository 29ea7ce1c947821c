// gridwalk merge.
#include "engine/run/job/parts.h"
#include "tools/cli/command.h"

namespace gridwalk {
namespace {

int run_merge(CommandLine& line) {
  const OutputOptions output = line.output();
  const std::vector<std::string> parts = with_parts_of_folders(line.source.files, output.path);
  std::vector<std::string> read = files_beside_parts(parts);
  read.insert(read.end(), parts.begin(), parts.end());
  line.refuse_overwriting(read);
  return run_reported(line, [&](Report& report) {
    merge_parts(parts, output, report, line.options.given("format"));
  });
}

}  // namespace

void declare_merge(CommandLine& line) {
  Options& options = line.options;
  line.add_job_options();
  options.remove({"shard", "plan", "fail-fast"});
  options.group(group::kOutput);
  options.choice("format", line.sink.format, {"jsonl", "csv", "tsv", "text"},
                 "the format of the parts, if the output is named for another");
  options.find("errors")->help = "join here the files that the shards' --errors wrote";
  options.find("resume")->help = "start the merge, continue it, or find it done; needs -o";
  options.find("report")->help = "write the counts of the whole job as JSON";
  line.run = [&line] { return run_merge(line); };
}

}  // namespace gridwalk
