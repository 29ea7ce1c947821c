// Times the fixed workloads as jobs run: text in, through the pipeline, and lines out.
#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <fstream>

#include "core/bench/trie_steps.h"
#include "engine/base/clock.h"
#include "engine/bench/bench.h"
#include "engine/commands/commands.h"
#include "engine/run/pipeline/pipeline.h"

namespace gridwalk {
namespace {

using bench::Asked;

constexpr double kRoundSeconds = 0.15;

std::string path_of_descriptor(int fd) { return fmt::format("/proc/self/fd/{}", fd); }

File file_in_memory() {
  const int fd = ::memfd_create("workload", MFD_CLOEXEC);
  File file(path_of_descriptor(fd), O_RDWR);
  ::close(fd);
  return file;
}

std::string input_text(const bench::Workload& workload) {
  std::string text;
  for (const auto& [board, word, bonus] : bench::questions_of(workload)) {
    text += !word.empty()    ? fmt::format(R"({{"board":"{}","word":"{}"}})", board, word)
            : !bonus.empty() ? fmt::format(R"({{"board":"{}","bonus":"{}"}})", board, bonus)
                             : board;
    text += '\n';
  }
  return text;
}

double mean_trie_steps(bench::Workload workload, const boggle::Game& game) {
  const bool is_boggle = workload.asked != Asked::kFound && workload.asked != Asked::kCaptured;
  if (!is_boggle || workload.twist == bench::Twist::kWildcard || workload.size.cells() > 64)
    return 0;
  workload.boards = 1000;
  std::uint64_t steps = 0;
  for (const bench::Question& question : bench::questions_of(workload)) {
    steps += bench::trie_steps(game.lexicon(), {question.board.data(), workload.size});
  }
  return static_cast<double>(steps) / static_cast<double>(workload.boards);
}

std::string cpu_name() {
  std::ifstream cpus("/proc/cpuinfo");
  for (std::string line; std::getline(cpus, line);) {
    if (line.starts_with("model name")) return line.substr(line.find(": ") + 2);
  }
  return "unknown";
}

}  // namespace

BenchGames::BenchGames(const std::optional<std::string>& word_list) {
  const LoadedList list =
      word_list
          ? load_word_list(ListSource{{*word_list}}, {})
          : read_word_list(
                {{"the seeded list", fmt::to_string(fmt::join(bench::seeded_words(), "\n"))}}, {});
  plain_ = std::make_shared<boggle::Game>(list, bench::workload_rules());
  with_values_ =
      std::make_shared<boggle::Game>(list, bench::workload_rules(bench::Twist::kBonuses));
}

ReadyWorkload::ReadyWorkload(const bench::Workload& workload, const BenchGames& games,
                             Kernel kernel, const std::string& fields)
    : file_(file_in_memory()) {
  Disk::real().write(file_, input_text(workload));
  const auto ask = [&](const auto& settings, const char* field) {
    task_ = make_task(settings, {}, {.fields = fields.empty() ? field : fields}, {kernel});
  };
  if (workload.asked == Asked::kFound) {
    ask(SolveSettings<search::Puzzle>(), "found");
  } else if (workload.asked == Asked::kCaptured) {
    ask(SolveSettings<regions::Puzzle>(), "captured");
  } else {
    SolveSettings<boggle::Puzzle> settings;
    settings.options.loaded = games.with(workload.twist);
    ask(settings, workload.asked == Asked::kPaths   ? "paths"
                  : workload.asked == Asked::kWords ? "words"
                                                    : "score");
  }
  task_.source.input.quiet = true;
}

double ReadyWorkload::run(int threads, std::size_t times,
                          const std::function<void(std::string_view)>& take_lines) {
  const Stopwatch watch;
  task_.source.files.assign(times, path_of_descriptor(file_.fd()));
  task_.machine.threads = threads;
  BatchReader reader(task_.source);
  write_lines(reader, task_, take_lines);
  return watch.seconds();
}

// The workloads take turns, so that a busy spell on the machine widens the spread of each.
BenchRun measure_workloads(const BenchOptions& options) {
  constexpr std::size_t kCount = bench::kWorkloads.size();
  const BenchGames games(options.word_list);
  const boggle::SharedGame& game = games.with(bench::Twist::kNone);
  std::deque<ReadyWorkload> ready;
  std::array<std::size_t, kCount> times{};
  bench::Signature signature;
  std::array<bench::Signature, kCount> own_signatures;
  for (std::size_t i = 0; i < kCount; ++i) {
    ready.emplace_back(bench::kWorkloads[i], games, options.kernel);
    const double once = ready[i].run(1, 1, [&](std::string_view lines) {
      own_signatures[i].add(lines);
      if (i < bench::kWorkloadsInRunSignature) signature.add(lines);
    });
    times[i] = static_cast<std::size_t>(std::ceil(kRoundSeconds / once)) * options.threads;
  }

  std::array<std::vector<double>, kCount> rates;
  for (int round = 0; round < options.rounds; ++round) {
    for (std::size_t i = 0; i < kCount; ++i) {
      const auto boards = static_cast<double>(times[i] * bench::kWorkloads[i].boards);
      rates[i].push_back(boards / ready[i].run(options.threads, times[i]));
    }
  }

  BenchRun run{cpu_name(),
               std::string(kernel_name(options.kernel)),
               static_cast<std::uint64_t>(options.threads),
               game->list_hash(),
               fmt::format("{:016x}", signature.value()),
               {}};
  for (std::size_t i = 0; i < kCount; ++i) {
    std::sort(rates[i].begin(), rates[i].end());
    run.workloads.push_back({std::string(bench::kWorkloads[i].name), rates[i][rates[i].size() / 2],
                             rates[i].front(), rates[i].back(),
                             mean_trie_steps(bench::kWorkloads[i], *game),
                             fmt::format("{:016x}", own_signatures[i].value())});
  }
  return run;
}

}  // namespace gridwalk
