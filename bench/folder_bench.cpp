// 2,000 files of 500 dice boards, each with its own result, as a share of the rate of one file of
// them all. The two take turns in the temporary folder, and the median of their ratios counts.

#include <benchmark/benchmark.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "bench/chosen_games.h"
#include "bench/dice_rolls.h"
#include "engine/commands/commands.h"
#include "engine/run/folder/output_folder.h"

namespace gridwalk {
namespace {

constexpr std::uint64_t kFiles = 2000;
constexpr std::uint64_t kBoardsInFile = 500;

void write_inputs(const std::filesystem::path& folder) {
  const std::string text = dice_rolls(kFiles * kBoardsInFile);
  std::filesystem::create_directories(folder / "in");
  std::ofstream(folder / "all") << text;
  for (std::size_t i = 0, start = 0; i < kFiles; ++i) {
    std::size_t end = start;
    for (std::size_t line = 0; line < kBoardsInFile; ++line) end = text.find('\n', end) + 1;
    std::ofstream(folder / "in" / std::to_string(i)) << text.substr(start, end - start);
    start = end;
  }
}

void folder_beside_file(benchmark::State& state, const Sink& sink, const std::string& suffix) {
  const auto folder =
      std::filesystem::temp_directory_path() / fmt::format("gridwalk-{}", ::getpid());
  write_inputs(folder);
  SolveSettings<boggle::Puzzle> settings;
  settings.options.loaded = chosen_games().with(bench::Twist::kNone);
  Job job{"boggle", make_task(settings, {{folder / "all"}}, sink)};
  job.output.resume = state.range(0) != 0;
  std::vector<double> shares;
  for ([[maybe_unused]] auto _ : state) {
    const std::string results = folder / std::to_string(shares.size());
    Report of_file;
    Report of_folder;
    job.output.path = results + suffix;
    ::sync();
    Stopwatch watch;
    run_job(job, of_file);
    const double seconds_of_file = watch.lap();
    run_folder_job(job, with_files_of_folders(given_inputs({folder / "in"})), {results, suffix},
                   of_folder);
    shares.push_back(seconds_of_file / watch.lap());
    if (of_folder.counts.lines != of_file.counts.lines) state.SkipWithError("the lines differ");
    // Not removed yet: ext4 is slow to make files where it has just removed some.
    std::filesystem::resize_file(job.output.path, 0);
    for (const FileReport& file : of_folder.files) std::filesystem::resize_file(file.output, 0);
  }
  std::filesystem::remove_all(folder);
  std::ranges::sort(shares);
  state.counters["share_of_one_file"] = shares[shares.size() / 2];
}

[[maybe_unused]] const bool folders_registered = [] {
  constexpr int kRounds = 7;
  for (const auto& [name, sink, suffix] : {std::tuple("words", Sink{}, ".jsonl"),
                                           {"words_zstd", Sink{}, ".jsonl.zst"},
                                           {"scores", Sink{.fields = "score"}, ".jsonl"}}) {
    benchmark::RegisterBenchmark(fmt::format("folder/{}", name).c_str(), folder_beside_file, sink,
                                 suffix)
        ->ArgName("resume")
        ->DenseRange(0, 1)
        ->Iterations(kRounds)
        ->Unit(benchmark::kMillisecond);
  }
  return true;
}();

}  // namespace
}  // namespace gridwalk
