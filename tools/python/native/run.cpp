// The program's tasks for Python, with their lines in memory.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/records/lists/entry_list.h"
#include "engine/run/job/job_difference.h"
#include "engine/run/job/split.h"
#include "tools/options/pack_options.h"
#include "tools/options/prove_options.h"
#include "tools/options/puzzle_tasks.h"
#include "tools/options/show_options.h"
#include "tools/python/native/asked_origin.h"
#include "tools/python/native/bindings.h"
#include "tools/python/native/keywords.h"
#include "tools/python/native/line_stream.h"
#include "tools/python/native/long_call.h"

namespace gridwalk::python {
namespace {

Options line_options() {
  return joined({without(format_options(), {"format"}), encoding_options()});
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

// Of the files, or of the text that `input` holds.
std::unique_ptr<LineStream> stream_of_records(std::unique_ptr<Task> task,
                                              const Arguments& arguments,
                                              const std::vector<std::string>& files,
                                              const InputOptions& input) {
  auto reader = std::make_unique<RecordReader>(files, input);
  reader->check_forms();
  Share share{{}, kEveryRecord};
  if (const auto shard = shard_from(arguments)) {
    share = find_shares(files, input, shard->index, shard->index + 1, shard->count).front();
  }
  return std::make_unique<LineStream>(std::move(task), threads_from(arguments), std::move(reader),
                                      share);
}

std::unique_ptr<LineStream> generated_lines(py::handle puzzle_name, const py::dict& keywords) {
  std::unique_ptr<LineStream> stream;
  with_puzzle_named(puzzle_name, [&]<typename Puzzle>(Puzzle puzzle) {
    const Options options = joined(
        {generate_options(flags_of(puzzle)), line_options(), shard_options(), machine_options()});
    Keywords(options, keywords).load([&](const Arguments& arguments) {
      const int threads = threads_from(arguments);
      const Share share =
          share_of_count(shard_from(arguments).value_or(Shard{}), count_from(arguments));
      InputOptions input = input_from(arguments);
      const std::vector<std::string> files = requests_from<Puzzle>(arguments, input);
      auto task = generating_task_from<Puzzle>(arguments, input, seed_from);
      stream = input.requests
                   ? stream_of_records(std::move(task), arguments, files, input)
                   : std::make_unique<LineStream>(std::move(task), threads, nullptr, share);
    });
  });
  return stream;
}

// With no file, the records are `json_lines`.
std::unique_ptr<LineStream> packed_lines(const std::vector<std::string>& files,
                                         const std::string& json_lines, const py::dict& keywords) {
  const Options options =
      joined({without(pack_options(), {"word", "words"}), line_options(), machine_options()});
  std::unique_ptr<LineStream> stream;
  Keywords(options, keywords).load([&](const Arguments& arguments) {
    InputOptions input = input_from(arguments);
    auto task = pack_task_from(arguments, input, seed_from);
    if (files.empty()) input.boards = {json_lines};
    input.boards_option = "records";
    stream = stream_of_records(std::move(task), arguments, files, input);
  });
  return stream;
}

// Generated puzzles in any order. Immutable, so safe on any thread.
class Puzzles {
 public:
  Puzzles(py::handle puzzle_name, const py::dict& keywords) {
    with_puzzle_named(puzzle_name, [&]<typename Puzzle>(Puzzle puzzle) {
      const Options options = joined(
          {without(generate_options(flags_of(puzzle)),
                   {"unique", "prompts", "top", "summary", "word-counts", "requests", "keep"}),
           line_options(), without(machine_options(), {"threads"})});
      Keywords(options, keywords).load([&](Arguments arguments) {
        count_ = count_from(arguments);
        arguments.add("prompts", "");
        task_ = generating_task_from<Puzzle>(arguments, {}, seed_from);
      });
    });
  }

  std::uint64_t count() const { return count_; }

  // What has changed in them since a release that had so many revisions, as a phrase.
  std::string revised_since(std::optional<std::uint64_t> revisions) const {
    JobState now;
    now.settings = task_->settings();
    JobState then = now;
    then.revisions = revisions.value_or(revisions_of_format(2));
    return job_difference(then, now).revised;
  }

  py::bytes line(std::uint64_t index) const {
    std::string line;
    run_long_call([&] {
      Source source(nullptr, {.index = index}, index + 1);
      append_lines(source, *task_, 1, line);
    });
    return line;
  }

 private:
  std::unique_ptr<Task> task_;
  std::uint64_t count_ = 0;
};

// A solver's lines for some files or, with none, for the boards that it is fed.
class Query {
 public:
  Query(py::handle puzzle_name, const std::vector<std::string>& files, const py::dict& keywords) {
    with_puzzle_named(puzzle_name, [&]<typename Puzzle>(Puzzle puzzle) {
      const Options options =
          joined({solve_options(flags_of(puzzle)), line_options(), machine_options(),
                  files.empty() ? without(input_options(), {"input-format"}) : input_options()});
      Keywords(options, keywords).load([&](const Arguments& arguments) {
        load<Puzzle>(arguments, files);
      });
    });
  }

  LineStream& stream() { return *stream_; }

  // `asked` must last until its lines are taken.
  void feed(const Questions& asked) { asked_->turn_to(asked, stream_->extend(asked.size())); }

 private:
  template <typename Puzzle>
  void load(const Arguments& arguments, const std::vector<std::string>& files) {
    const int threads = threads_from(arguments);
    const TaskOptions options{.format = format_from(arguments),
                              .kernel = kernel_from(arguments),
                              .reducing = reducing_from(arguments)};
    InputOptions input = input_from(arguments);
    LineRecipe lines = lines_from<Puzzle>(arguments, options_from<Puzzle>(arguments, input));
    if (files.empty()) {
      auto origin = std::make_unique<AskedOrigin>(input);
      asked_ = origin.get();
      stream_ = std::make_unique<LineStream>(
          std::make_unique<PuzzleTask>(std::move(lines), std::move(origin), options), threads,
          nullptr, Share{{}, 0});
      return;
    }
    stream_ =
        stream_of_records(reading_task(std::move(lines), input, options), arguments, files, input);
  }

  std::unique_ptr<LineStream> stream_;
  AskedOrigin* asked_ = nullptr;
};

void append_lines_of(std::string_view json_lines, InputOptions input, Task& task, int threads,
                     std::string& lines) {
  run_long_call([&] {
    input.boards.emplace_back(json_lines);
    RecordReader reader({}, std::move(input));
    Source source(&reader, {}, kEveryRecord);
    append_lines(source, task, threads, lines);
  });
}

py::bytes drawing(std::string_view json_lines, const py::dict& keywords) {
  InputOptions input;
  input.form = InputForm::kJson;
  std::unique_ptr<Task> task;
  Keywords(joined({show_options(), encoding_options()}), keywords)
      .load([&](const Arguments& arguments) { task = show_task_from(arguments, input, false); });
  std::string text = task->header();
  append_lines_of(json_lines, input, *task, 1, text);
  return text + task->footer();
}

// The lines of verify or reward. Immutable, so safe on any thread.
class Judge {
 public:
  static Judge of_results(py::handle puzzle_name, const py::dict& keywords) {
    Judge judge;
    with_puzzle_named(puzzle_name, [&]<typename Puzzle>(Puzzle puzzle) {
      judge.load(
          joined({verify_options(flags_of(puzzle)), without(input_options(), {"input-format"})}),
          keywords, verifying_task_from<Puzzle>);
    });
    return judge;
  }

  static Judge of_replies(const py::dict& keywords) {
    Judge judge;
    judge.load(keep_options(), keywords, reward_task_from);
    return judge;
  }

  py::bytes verdicts(std::string_view json_lines) const {
    std::string lines;
    append_lines_of(json_lines, input_, *task_, threads_, lines);
    return lines;
  }

 private:
  void load(const Options& own, const py::dict& keywords,
            std::unique_ptr<Task> (*task_from)(const Arguments&, InputOptions&)) {
    const Options options = joined({own, line_options(), without(machine_options(), {"kernel"})});
    Keywords(options, keywords).load([&](const Arguments& arguments) {
      threads_ = threads_from(arguments);
      input_ = input_from(arguments);
      input_.form = InputForm::kJson;
      task_ = task_from(arguments, input_);
    });
  }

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
  given.load([&](const Arguments& arguments) { optimizer.emplace(optimizer_from(arguments)); });
  const std::unique_ptr<Task> task = optimizer->best_boards(options);
  std::string lines;
  run_long_call([&] {
    const auto& best = optimizer->run(seed, threads, options.kernel);
    Source source(nullptr, {}, best.entries().size());
    append_lines(source, *task, 1, lines);
  });
  return lines;
}

py::bytes proved_boards(const py::dict& keywords) {
  const Keywords given(joined({prove_options(), line_options(), machine_options()}), keywords);
  const int threads = threads_from(given.arguments());
  boggle::ProveOptions options;
  given.load([&](const Arguments& arguments) { options = prove_options_from(arguments); });
  std::string lines;
  run_long_call([&] {
    const auto [task, classes] = boggle::proving(options);
    Source source(nullptr, {}, classes);
    const Counts counts = append_lines(source, *task, threads, lines);
    if (const Reduction* const boards = task->reduction()) {
      boards->write(counts, [&](std::string_view line) { lines += line; });
    }
    lines += task->footer();
  });
  return lines;
}

}  // namespace

void bind_lines(py::module_& module) {
  py::class_<LineStream>(module, "LineStream")
      .def("take", &LineStream::take)
      .def("answer", &LineStream::answer);
  py::class_<Query>(module, "Query")
      .def(py::init<py::handle, const std::vector<std::string>&, const py::dict&>())
      .def_property_readonly("stream", &Query::stream)
      .def("feed", &Query::feed);
  module.def("generated_lines", generated_lines);
  module.def("entries_of_file", [](const std::string& contents, const std::string& encoding) {
    return read_entries({{"words", contents, encoding}}, {});
  });
  module.def("packed_lines", packed_lines);
  module.def("drawing", drawing);
  py::class_<Puzzles>(module, "Puzzles")
      .def(py::init<py::handle, const py::dict&>())
      .def("__len__", &Puzzles::count)
      .def("revised_since", &Puzzles::revised_since)
      .def("line", &Puzzles::line);
  module.attr("revisions") = kRevisions.size();
  py::class_<Judge>(module, "Judge")
      .def_static("of_results", Judge::of_results)
      .def_static("of_replies", Judge::of_replies)
      .def("verdicts", &Judge::verdicts);
  module.def("best_boards", best_boards);
  module.def("proved_boards", proved_boards);
}

}  // namespace gridwalk::python
