// generate, verify and optimize for Python: the program's own tasks, with their lines in memory.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/job/split.h"
#include "engine/pipeline/pipeline.h"
#include "tools/options/puzzle_tasks.h"
#include "tools/python/native/bindings.h"
#include "tools/python/native/keywords.h"
#include "tools/python/native/long_call.h"

namespace gridwalk::python {
namespace {

Options line_options() { return without(format_options(), {"format"}); }

// If it throws, `lines` has those before the fault.
void append_lines(Source source, Task& task, int threads, const std::atomic<bool>& stop,
                  std::string& lines) {
  StageTimes unused;
  run_pipeline(source, task, {.threads = threads, .stop = &stop},
               {[&](std::string_view bytes) { lines += bytes; }, [](const Batch&) {}}, unused);
}

template <typename Visit>
void with_puzzle_named(py::handle name, const Visit& visit) {
  if (!is_text(name)) throw WrongType("puzzle", mismatch("a name", name));
  std::vector<std::string_view> names;
  for_each_puzzle([&](auto puzzle) {
    if (names.emplace_back(puzzle.kName) == text_of(name)) visit(puzzle);
  });
  if (std::ranges::count(names, text_of(name)) > 0) return;
  throw UsageError("puzzle", fmt::format("'{}' is not one of {}", shortened(text_of(name)),
                                         fmt::join(names, ", ")));
}

// Makes puzzles only inside take(), so that no thread is left running. One thread at a time.
class PuzzleStream {
 public:
  PuzzleStream(py::handle puzzle_name, const py::dict& keywords) {
    with_puzzle_named(puzzle_name, [&]<typename Puzzle>(Puzzle puzzle) {
      const Options options = joined(
          {generate_options(flags_of(puzzle)), line_options(), shard_options(), machine_options()});
      Keywords(options, keywords).load([&](const Arguments& arguments) {
        threads_ = threads_from(arguments);
        left_ = share_of_count(shard_from(arguments).value_or(Shard{}), count_from(arguments));
        task_ = generating_task_from<Puzzle>(arguments, seed_from);
      });
    });
  }

  // The next lines, or none at the end. A failure waits until the lines before it are taken.
  py::bytes take() {
    std::string lines;
    if (!failure_) run_long_call([&](const std::atomic<bool>& stop) { make_some(stop, lines); });
    if (failure_ && lines.empty()) std::rethrow_exception(failure_);
    return lines;
  }

 private:
  // Each run is longer than the last, until it hides the cost of starting one.
  void make_some(const std::atomic<bool>& stop, std::string& lines) {
    constexpr double kMostSeconds = 0.25;
    constexpr double kMostBytes = 4 << 20;
    const std::uint64_t end = std::min(left_.end_index, left_.start.index + at_once_);
    const Stopwatch watch;
    try {
      append_lines({nullptr, left_.start, end}, *task_, threads_, stop, lines);
    } catch (const UsageError&) {
      failure_ = std::current_exception();
    }
    left_.start.index = end;
    const double growth = std::min(
        {4.0, kMostSeconds / watch.seconds(), kMostBytes / static_cast<double>(lines.size() + 1)});
    at_once_ = std::max<std::uint64_t>(static_cast<double>(at_once_) * growth, threads_);
  }

  std::unique_ptr<Task> task_;
  int threads_ = 1;
  Share left_;
  std::uint64_t at_once_ = 1;
  std::exception_ptr failure_;
};

// Immutable, so safe on any thread.
class Verifier {
 public:
  Verifier(py::handle puzzle_name, const py::dict& keywords) {
    with_puzzle_named(puzzle_name, [&]<typename Puzzle>(Puzzle puzzle) {
      const Options options = joined({verify_options(flags_of(puzzle)), line_options(),
                                      without(input_options(), {"input-format"}),
                                      without(machine_options(), {"kernel"})});
      Keywords(options, keywords).load([&](const Arguments& arguments) {
        threads_ = threads_from(arguments);
        input_ = input_from(arguments);
        input_.form = InputForm::kJson;
        task_ = verifying_task_from<Puzzle>(arguments, input_);
      });
    });
  }

  py::bytes verdicts(std::string_view json_lines) const {
    std::string lines;
    run_long_call([&](const std::atomic<bool>& stop) {
      InputOptions input = input_;
      input.boards.emplace_back(json_lines);
      RecordReader reader({}, std::move(input));
      append_lines({&reader, {}, kEveryRecord}, *task_, threads_, stop, lines);
    });
    return lines;
  }

 private:
  std::unique_ptr<Task> task_;
  int threads_ = 1;
  InputOptions input_;
};

py::bytes best_boards(const py::dict& keywords) {
  const Keywords given(joined({optimize_options(), line_options(), machine_options()}), keywords);
  const int threads = threads_from(given.arguments());
  const TaskOptions options{format_from(given.arguments()), kernel_from(given.arguments())};
  const std::uint64_t seed = seed_from(given.arguments());
  std::optional<boggle::Optimizer> optimizer;
  given.load(
      [&](const Arguments& arguments) { optimizer.emplace(optimize_options_from(arguments)); });
  const std::unique_ptr<Task> task = optimizer->best_boards(options);
  std::string lines;
  run_long_call([&](const std::atomic<bool>& stop) {
    const auto& best = optimizer->run(seed, threads, options.kernel, &stop);
    append_lines({nullptr, {}, best.entries().size()}, *task, 1, stop, lines);
  });
  return lines;
}

}  // namespace

void bind_lines(py::module_& module) {
  py::class_<PuzzleStream>(module, "PuzzleStream")
      .def(py::init<py::handle, const py::dict&>())
      .def("take", &PuzzleStream::take);
  py::class_<Verifier>(module, "Verifier")
      .def(py::init<py::handle, const py::dict&>())
      .def("verdicts", &Verifier::verdicts);
  module.def("best_boards", best_boards);
}

}  // namespace gridwalk::python
