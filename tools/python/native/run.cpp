// Any command for Python, with its rows as dicts.
#include <pybind11/stl.h>

#include "engine/base/unicode.h"
#include "engine/records/lists/list_lines.h"
#include "engine/run/folder/input_files.h"
#include "engine/run/job/job_state.h"
#include "tools/python/native/stepped_run.h"

namespace gridwalk::python {
namespace {

// Such as QueryBoggle.
std::string function_for(const std::string& command, py::handle puzzle) {
  if (!is_text(puzzle)) throw WrongType("puzzle", mismatch("a name", puzzle));
  std::vector<std::string_view> names;
  for_each_puzzle([&](auto one) { names.push_back(one.kName); });
  return command + capitalised(names[place_among("puzzle", shortened(text_of(puzzle)), names)]);
}

std::vector<std::string> files_of(const std::vector<std::string>& paths) {
  if (paths.empty()) return {};
  std::vector<std::string> files;
  run_long_call([&] { files = paths_of(with_files_of_folders(given_inputs(paths))); });
  if (files.empty()) throw UsageError("there is no file in " + paths.front());
  return files;
}

// One thread at a time, but for row_at().
class Run {
 public:
  // The records are in `files`, or are `json_lines`. A query that has neither is fed its boards.
  Run(const std::string& function, const py::dict& keywords, const std::vector<std::string>& files,
      const std::optional<std::string>& json_lines) {
    constexpr double kFirstSeconds = 1e-4;  // a caller may want only a row or two
    Invocation call;
    declare_run(function, keywords, function.starts_with("Query") && files.empty(), call);
    Source& source = call.source;
    source.files = files_of(files);
    if (json_lines) {
      source.input.form = InputForm::kJson;
      source.input.boards = {*json_lines};
      source.input.boards_option = "records";
    }
    call.sink.make_writer = row_copier;
    run_ = std::make_unique<SteppedRun>(call, kFirstSeconds);
  }

  // `boards` must last until their rows are taken.
  void feed(const Boards& boards) {
    run_->feed([&boards](std::uint64_t i) { return boards[i]; }, boards.size());
  }

  // The next rows, or none at the end.
  py::list take() {
    constexpr std::size_t kMostBytes = std::size_t{4} << 20;
    std::string rows;
    run_->step(kMostBytes, [&](std::string_view more) { rows += more; });
    return rows_.read_all(rows);
  }

  // After the end, those of a reduction.
  py::list rest() {
    std::string rows;
    run_->write_ending([&](std::string_view more) { rows += more; });
    return rows_.read_all(rows);
  }

  // In place of those, all at once.
  py::list all() {
    return rows_.read_all(gathered(std::bind_front(run_task, std::cref(run_->task()))));
  }
  py::bytes drawing() const { return gathered(std::bind_front(run_task, std::cref(run_->task()))); }

  py::object row_at(std::uint64_t index) const {
    const std::string row = gathered([&](const TakeText& add) {
      BatchReader reader({.count = index + 1});
      reader.start_at({.index = index});
      write_lines(reader, run_->task(), add);
    });
    return RowReader(/*for_results=*/false).read_all(row)[0];
  }

  std::uint64_t count() const { return run_->end_index(); }
  std::optional<std::string> key_at_fault() const { return rows_.key_at_fault; }

  // What has changed in its rows since a release that had so many revisions, as a phrase.
  std::string revised_since(std::optional<std::uint64_t> revisions) const {
    JobState now;
    now.settings = run_->task().settings;
    JobState then = now;
    then.revisions = revisions.value_or(revisions_of_format(2));
    return job_difference(then, now).revised;
  }

 private:
  static std::string gathered(const std::function<void(const TakeText&)>& work) {
    std::string bytes;
    run_long_call([&] { work([&](std::string_view more) { bytes += more; }); });
    return bytes;
  }

  std::unique_ptr<SteppedRun> run_;
  RowReader rows_{/*for_results=*/false};
};

}  // namespace

void bind_runs(py::module_& module) {
  py::class_<Run>(module, "Run")
      .def(py::init<const std::string&, const py::dict&, const std::vector<std::string>&,
                    const std::optional<std::string>&>(),
           py::arg("function"), py::arg("keywords"), py::arg("files") = py::list(),
           py::arg("json_lines") = py::none())
      .def("__len__", &Run::count)
      .def("feed", &Run::feed)
      .def("take", &Run::take)
      .def("rest", &Run::rest)
      .def("all", &Run::all)
      .def("drawing", &Run::drawing)
      .def("row_at", &Run::row_at)
      .def("revised_since", &Run::revised_since)
      .def_property_readonly("key_at_fault", &Run::key_at_fault);
  module.def("function_for", function_for);
  module.def("entries_of_file", [](const std::string& contents, const std::string& encoding) {
    return read_entries({{"words", contents, encoding}}, {});
  });
  module.attr("revisions") = kRevisions.size();
}

}  // namespace gridwalk::python
