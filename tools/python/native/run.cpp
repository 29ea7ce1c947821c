// Any command for Python. Its rows are made some at a time as they are asked for, so that no thread
// is left running.
#include <pybind11/stl.h>

#include "engine/base/unicode.h"
#include "engine/records/lists/list_lines.h"
#include "engine/run/job/job_state.h"
#include "engine/run/job/split.h"
#include "engine/run/pipeline/pipeline.h"
#include "tools/options/invocation.h"
#include "tools/python/native/module.h"

namespace gridwalk::python {
namespace {

// Such as QueryBoggle.
std::string function_for(const std::string& command, py::handle puzzle) {
  if (!is_text(puzzle)) throw WrongType("puzzle", mismatch("a name", puzzle));
  std::vector<std::string_view> names;
  for_each_puzzle([&](auto one) { names.push_back(one.kName); });
  return command + capitalised(names[place_among("puzzle", shortened(text_of(puzzle)), names)]);
}

// One thread at a time, but for row_at().
class Run {
 public:
  // The records are in `files`, or are `json_lines`. A query that has neither is fed its boards.
  Run(const std::string& function, const py::dict& keywords, std::vector<std::string> files,
      const std::optional<std::string>& json_lines) {
    Invocation call;
    declare_function(function, call);
    Source& source = call.source;
    if (function.starts_with("Query") && files.empty()) {
      call.options.remove({"input-format"});
      source.count = 0;
    }
    apply_keywords(keywords, call.options);
    source.files = std::move(files);
    if (json_lines) {
      source.input.form = InputForm::kJson;
      source.input.boards = {*json_lines};
      source.input.boards_option = "records";
    }
    call.sink.make_writer = row_copier;
    call.choose_seed();
    run_long_call([&] {
      task_ = call.make_task();
      reader_.emplace(task_.source).check_forms();
      const Share share = share_of(call.shard.value_or(Shard{}), task_);
      reader_->start_at(share.start);
      end_ = share.end_index;
    });
  }

  // `boards` must last until their rows are taken.
  void feed(const Boards& boards) {
    fed_ = [&boards, first = end_](std::uint64_t index) { return boards[index - first]; };
    reader_->caller = &fed_;
    end_ += boards.size();
  }

  // The next rows, or none at the end. A failure waits until the rows before it are taken.
  py::list take() {
    std::string rows;
    run_long_call([&] {
      while (rows.empty() && !failure_ && reader_->next_index() < end_) make_some(rows);
    });
    if (failure_ && rows.empty()) std::rethrow_exception(failure_);
    return rows_.read_all(rows);
  }

  // After the end, those of a reduction.
  py::list rest() {
    return rows_.read_all(
        gathered([this](const TakeText& add) { write_ending(task_, counts_, add); }));
  }

  // In place of those, all at once.
  py::list all() { return rows_.read_all(gathered(std::bind_front(run_task, std::cref(task_)))); }
  py::bytes drawing() const { return gathered(std::bind_front(run_task, std::cref(task_))); }

  py::object row_at(std::uint64_t index) const {
    const std::string row = gathered([&](const TakeText& add) {
      BatchReader reader({.count = index + 1});
      reader.start_at({.index = index});
      write_lines(reader, task_, add);
    });
    return RowReader(/*for_results=*/false).read_all(row)[0];
  }

  std::uint64_t count() const { return end_; }
  std::optional<std::string> key_at_fault() const { return rows_.key_at_fault; }

  // What has changed in its rows since a release that had so many revisions, as a phrase.
  std::string revised_since(std::optional<std::uint64_t> revisions) const {
    JobState now;
    now.settings = task_.settings;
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

  // Each part is longer than the last, until it hides the cost of starting one.
  void make_some(std::string& rows) {
    constexpr double kMostSeconds = 0.25;
    constexpr double kMostBytes = 4 << 20;
    const std::uint64_t end = std::min(end_, reader_->next_index() + at_once_);
    reader_->end_at(end);
    const Stopwatch watch;
    try {
      counts_ += write_lines(*reader_, task_, [&](std::string_view more) { rows += more; });
    } catch (const UsageError&) {
      failure_ = std::current_exception();
    } catch (const IoError&) {
      failure_ = std::current_exception();
    }
    if (reader_->next_index() < end) end_ = reader_->next_index();
    const double growth = std::min(
        {4.0, kMostSeconds / watch.seconds(), kMostBytes / static_cast<double>(rows.size() + 1)});
    at_once_ = std::max<std::uint64_t>(static_cast<double>(at_once_) * growth,
                                       task_.machine.thread_count());
  }

  Task task_;
  std::optional<BatchReader> reader_;
  CallerBoards fed_;
  std::uint64_t end_ = 0;
  std::uint64_t at_once_ = 1;
  Counts counts_;
  std::exception_ptr failure_;
  RowReader rows_{/*for_results=*/false};
};

}  // namespace

void bind_runs(py::module_& module) {
  py::class_<Run>(module, "Run")
      .def(py::init<const std::string&, const py::dict&, std::vector<std::string>,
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
