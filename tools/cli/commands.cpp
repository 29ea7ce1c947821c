// The table of commands.
#include "engine/run/job/parts.h"
#include "engine/run/pipeline/pipeline.h"
#include "tools/cli/command.h"
#include "tools/cli/ending.h"

namespace gridwalk {
namespace {

template <void (*kDeclare)(Invocation&)>
void batch(CommandLine& line) {
  kDeclare(line);
  line.add_job_options();
}

// A command that writes one output, and is never split or resumed.
template <void (*kDeclare)(Invocation&)>
void single(CommandLine& line) {
  kDeclare(line);
  line.add_output_options();
  line.run = [&line] {
    Job job = line.make_job();
    catch_stop_signals();
    if (job.task.has_footer_if_stopped) allow_a_slow_stop();
    Report report;
    run_job(job, report);
    return report.counts.problems() > 0 ? kExitProblems : kExitAnswered;
  };
}

void declare_proof_job(CommandLine& line) {
  batch<declare_prove>(line);
  line.options.remove({"errors", "fail-fast", "max-errors"});
}

void declare_stats(CommandLine& line) {
  auto& settings = line.settings<StatsSettings>();
  line.options.group(group::kOwn);
  line.options.number("top K", settings.top, "how many boards and words to list (default: 10)", 0,
                      100'000);
  line.options.flag("json", settings.json, "write the line that a solver's --summary does");
  line.add_by_option();
  line.add_encoding_option();
  line.run = [&line] {
    return run_task(line.make_job().task, print).errors > 0 ? kExitProblems : kExitAnswered;
  };
}

int run_merge(CommandLine& line) {
  const OutputOptions output = line.output();
  const std::vector<std::string> parts = with_parts_of_folders(line.source.files, output.path);
  std::vector<std::string> read = files_beside_parts(parts);
  read.insert(read.end(), parts.begin(), parts.end());
  line.refuse_overwriting(read);
  return run_reported(line, [&](Report& report) {
    merge_parts(parts, output, report, line.options.given("format"), line.max_errors());
  });
}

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

}  // namespace

const std::vector<Command>& all_commands() {
  static const std::vector<Command> commands{
      {"boggle", "[FILE...]", "Find every listed word on each board.",
       "gridwalk boggle --board pers/latg/sine/ters --fields board,score,count",
       batch<declare_boggle>},
      {"search", "[FILE...]",
       "Find a word on a board. Without --straight, its path may turn but has no diagonal steps; "
       "with it, words run in straight lines, diagonals too, as in a puzzle book.",
       "gridwalk search --board ABCE/SFCS/ADEE --word SEE", batch<declare_search>},
      {"regions", "[FILE...]", "Capture each region of O that does not reach the border.",
       "echo XXX/XOX/XXX | gridwalk regions", batch<declare_regions>},
      {"generate boggle", "", "Make Boggle boards to order, with their words.",
       "gridwalk generate boggle --count 3 --seed 1 --min-words 150 --fields board,count",
       batch<declare_generate_boggle>},
      {"generate search", "", "Make word searches, true ones and near misses.",
       "gridwalk generate search --count 3 --seed 1 --size 4x4 --word-length 7",
       batch<declare_generate_search>},
      {"generate regions", "", "Make Surrounded Regions boards, with their results.",
       "gridwalk generate regions --count 3 --seed 1 --size 7x7 --min-captured 4",
       batch<declare_generate_regions>},
      {"pack", "[FILE...]",
       "Make a word search of your words, or a board on which they can be traced or that they "
       "tile.",
       "gridwalk pack --straight --word winter --word snow --word frost --seed 1",
       batch<declare_pack>},
      {"optimize", "", "Search for the highest-scoring Boggle boards of a size.",
       "gridwalk optimize --size 3x3 --seed 1 --evaluations 100000 --fields board,score",
       single<declare_optimize>},
      {"prove", "",
       "Find every Boggle board of a size that reaches a score, and so prove the best.",
       "gridwalk prove --size 2x3 --fields board,score", declare_proof_job},
      {"verify boggle", "[FILE...]", "Check Boggle results: words, paths, scores and counts.",
       "echo pers/latg/sine/ters | gridwalk boggle | gridwalk verify boggle",
       batch<declare_verify<boggle::Puzzle>>},
      {"verify search", "[FILE...]", "Check Word Search results: verdicts and paths.",
       "echo ABCE/SFCS/ADEE | gridwalk search --word SEE | gridwalk verify search",
       batch<declare_verify<search::Puzzle>>},
      {"verify regions", "[FILE...]", "Check Surrounded Regions results: grids and counts.",
       "echo XXX/XOX/XXX | gridwalk regions | gridwalk verify regions",
       batch<declare_verify<regions::Puzzle>>},
      {"reward", "[FILE...]", "Mark a model's replies to prompts, from 0 to 1.",
       "gridwalk generate search --difficulty easy --prompts --count 3 --seed 1 | "
       R"(sed 's/^{/{"reply":"<answer>true<\/answer>",/' | gridwalk reward)",
       batch<declare_reward>},
      {"show", "[FILE...]", "Draw results: boards, words, paths and captured cells.",
       "echo pers/latg/sine/ters | gridwalk boggle | gridwalk show --word plates",
       single<declare_show>},
      {"stats", "[FILE...]", "Summarise results: percentiles, a histogram, top boards and words.",
       "gridwalk generate boggle --count 1000 --seed 1 | gridwalk stats", declare_stats},
      {"dict", "[FILE]", "Show what a word list gives: words kept and dropped, alphabet, hash.",
       "gridwalk dict", declare_dict},
      {"merge", "PART|FOLDER...",
       "Join the parts that --shard wrote into the output of a single run.",
       "for i in 0 1; do gridwalk generate search --seed 1 --count 4 --shard $i/2 -o part-$i; "
       "done; gridwalk merge part-0 part-1",
       declare_merge},
      {"slurm", "-- COMMAND [ARGUMENT...]", "Run a batch command on a Slurm cluster, in shards.",
       "gridwalk slurm --shards 64 --dry-run -- generate boggle --count 1000000 -o "
       "boards.jsonl.zst",
       declare_slurm},
      {"bench", "", "Time fixed workloads, and print a signature of their answers.",
       "gridwalk bench --threads 1 --rounds 1", declare_bench}};
  return commands;
}

const Command* take_command(std::vector<std::string>& words) {
  for (const Command& command : all_commands()) {
    const std::size_t length = command.name.find(' ') == std::string_view::npos ? 1 : 2;
    if (words.size() < length) continue;
    if (command.name != (length == 1 ? words[0] : words[0] + " " + words[1])) continue;
    words.erase(words.begin(), words.begin() + static_cast<std::ptrdiff_t>(length));
    return &command;
  }
  return nullptr;
}

}  // namespace gridwalk
