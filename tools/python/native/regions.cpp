// Surrounded Regions for Python, on boards and on images.
#include <fmt/format.h>

#include "core/stop_token.h"
#include "engine/puzzles/regions/batch_solver.h"
#include "tools/options/puzzle_flags.h"
#include "tools/options/shared_options.h"
#include "tools/python/native/bindings.h"
#include "tools/python/native/boards.h"
#include "tools/python/native/keywords.h"

namespace gridwalk::python {
namespace {

struct Captured {
  std::string board;
  std::string result;
  std::uint64_t cells = 0;

  static Captured of(regions::BatchSolver& solver) {
    const Size size = solver.record().size;
    check_for_stop();  // each copy of the largest board takes a large part of a second
    std::string board = board_text(solver.board(), size);
    check_for_stop();
    return {std::move(board), board_text(solver.result(), size), solver.captured()};
  }
};

class RegionsSolver {
 public:
  RegionsSolver(const regions::Options& options, Kernel kernel)
      : solvers_(input_for<regions::Puzzle>(options),
                 [=] { return regions::BatchSolver(options.symbols, kernel); }) {}

  static std::unique_ptr<RegionsSolver> load(const py::dict& keywords) {
    const auto flags = flags_of(regions::Puzzle{});
    const Keywords given(joined({flags.playing, without(machine_options(), {"threads"})}),
                         keywords);
    return std::make_unique<RegionsSolver>(flags.options_from(given.arguments()),
                                           kernel_from(given.arguments()));
  }

  py::list solve(const Questions& questions, const py::object& make_result) {
    py::list results;
    for (const Captured& captured : questions.answers_from(solvers_, Captured::of)) {
      results.append(call_python(make_result,
                                 py::make_tuple(captured.board, captured.result, captured.cells)));
    }
    return results;
  }

 private:
  SolverPool<regions::BatchSolver> solvers_;
};

// `mask` is as a MaskView must be, and `filled` has a byte for each of its cells.
void fill_holes(const py::buffer& mask, std::uint64_t value_bits, const py::buffer& filled) {
  const py::buffer_info in = mask.request();
  const py::buffer_info out = filled.request(/*writable=*/true);
  if (std::max(in.shape.at(0), in.shape.at(1)) > regions::kMaxMaskSide) {
    throw UsageError("mask",
                     fmt::format("it is past the limit of {} cells a side", regions::kMaxMaskSide));
  }
  const regions::MaskView view{static_cast<const char*>(in.ptr),
                               {static_cast<int>(in.shape[0]), static_cast<int>(in.shape[1])},
                               in.strides[0],
                               in.strides[1],
                               static_cast<int>(in.itemsize),
                               value_bits};
  run_long_call([&] {
    // Setting up its scratch can be a third of the work. One that was stopped is not used again.
    constexpr std::size_t kMostCellsKept = std::size_t{64} << 20;
    thread_local std::unique_ptr<regions::Capturer> idle;
    std::unique_ptr<regions::Capturer> capturer = std::move(idle);
    if (!capturer)
      capturer = std::make_unique<regions::Capturer>(regions::Symbols{}, best_kernel());
    capturer->fill_holes(view, static_cast<char*>(out.ptr));
    if (view.size.cells() <= kMostCellsKept) idle = std::move(capturer);
  });
}

}  // namespace

void bind_regions(py::module_& module) {
  py::class_<RegionsSolver>(module, "RegionsSolver")
      .def(py::init(&RegionsSolver::load))
      .def("solve", &RegionsSolver::solve);
  module.def("fill_holes", fill_holes);
}

}  // namespace gridwalk::python
