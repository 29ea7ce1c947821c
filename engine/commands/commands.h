// Each command, as the program, Python and the C++ library all use it: make_task() of its settings,
// a source and a sink. That reads the files which the settings name, and throws UsageError. A task
// then runs as a job, through run_task(), or in a WorkerPool.
#pragma once

#include <concepts>

#include "engine/base/log.h"
#include "engine/puzzles/boggle/generate/packing.h"
#include "engine/puzzles/table.h"

namespace gridwalk {

template <typename Puzzle>
struct SolveSettings {
  typename Puzzle::Options options{};
  typename Puzzle::Selection selection{};
};

template <typename Puzzle>
Task make_task(const SolveSettings<Puzzle>& settings, Source source, Sink sink,
               Machine machine = {}) {
  typename Puzzle::Options options = Puzzle::loaded(settings.options);
  source.input.cells = Puzzle::kCells;
  Puzzle::describe_input(options, source.input);
  if (sink.format == Format::kText) {
    const DrawSettings draw{.colour = sink.has_colour};
    sink.make_writer = [artist = Puzzle::artist(options, draw), draw](const Schema& /*schema*/) {
      return drawing_writer({artist}, draw);
    };
  }
  return row_task(Puzzle::rows(std::move(options), settings.selection), std::move(source), sink,
                  machine);
}

// `dataset_of` sees the settings once they are complete.
Task generate_task(DatasetSettings& settings, const std::function<Dataset()>& dataset_of,
                   Source source, Sink sink, Machine machine);

template <std::derived_from<DatasetSettings> GenerateSettings>
Task make_task(GenerateSettings settings, const Source& source, const Sink& sink,
               Machine machine = {}) {
  return generate_task(
      settings, [&] { return dataset_of(settings, machine.kernel); }, source, sink, machine);
}

template <typename Puzzle>
struct VerifySettings {
  typename Puzzle::Options options{};
  double sample = 1;  // the share of the records to check
};

template <typename Puzzle>
Task make_task(const VerifySettings<Puzzle>& settings, Source source, const Sink& sink,
               Machine machine = {}) {
  const double sample = settings.sample;
  if (sample == 0) throw UsageError(option_name("sample") + " 0 would check nothing");
  if (sample < 1) log_info("checking {:g}% of the records", 100 * sample);
  source.input.cells = Puzzle::kCells;
  source.input.keeps_text = true;
  Puzzle::describe_input(settings.options, source.input);
  // Results are written in UTF-8, whatever the lists that they were made with.
  if (Puzzle::reads_lists(settings.options)) source.input.encoding = InputOptions().encoding;
  RowSpec rows = Puzzle::verdicts(settings.options, sample);
  rows.settings.emplace(rows.settings.begin(), "sample", fmt::to_string(sample));
  add_revision(rows.settings, Revision::kVerdicts);
  return row_task(std::move(rows), std::move(source), sink, {Kernel::kPortable, machine.threads});
}

struct PackSettings : boggle::PackOptions {
  bool straight = false;
  WordSet usual;  // for all records. If it or `list` has words, they are the only record
  std::optional<ListSource> list;
  std::uint64_t seed = 0;
  // For one thread: gives the set that a record asks for, until its next call. Throws UsageError.
  using ReadSet = std::function<WordSet&(const Request&)>;
  ReadSet (*make_reader)(const PackSettings&) = nullptr;
};

std::vector<FieldInfo> pack_fields();
Task make_task(PackSettings settings, Source source, const Sink& sink, Machine machine = {});

struct OptimizeSettings {
  enum class Goal { kScore, kWords };

  boggle::Options game;
  std::optional<Size> size{};  // or 4x4
  std::optional<std::string> shape{};
  Goal maximize = Goal::kScore;
  std::size_t top = 1;
  std::uint64_t stop_at = UINT64_MAX;
  std::uint64_t evaluations = 2'000'000;  // enough for the best 4x4 board, most times
  std::uint64_t seed = 0;
};

// Once it is asked to stop, its job soon writes the best boards that it has seen.
Task make_task(const OptimizeSettings& settings, const Source& source, const Sink& sink,
               Machine machine = {});
std::uint64_t best_value(const OptimizeSettings& settings, Machine machine);

struct ProveSettings {
  boggle::Options game;
  std::optional<Size> size{};
  std::optional<std::uint64_t> min_score{};  // or what a short search reaches
  bool estimate = false;                     // time some classes of boards, in place of the proof
  std::optional<std::uint64_t> sample{};     // how many
};

Task make_task(const ProveSettings& settings, const Source& source, const Sink& sink,
               Machine machine = {});

struct RewardSettings {};

std::vector<FieldInfo> reward_fields();
Task make_task(RewardSettings settings, Source source, const Sink& sink, Machine machine = {});

struct ShowSettings {
  DrawSettings draw;
  boggle::Options boggle;
  search::Options search;
  regions::Options regions;
};

Task make_task(ShowSettings settings, Source source, const Sink& sink, Machine machine = {});

struct StatsSettings {
  bool json = false;  // the line of a summary, in place of text
  std::optional<std::size_t> top{};
};

Task make_task(StatsSettings settings, Source source, const Sink& sink, Machine machine = {});

}  // namespace gridwalk
