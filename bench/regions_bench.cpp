// Surrounded Regions, text in and text out: each kernel beside the textbook fill and OpenCV's.
// Each large board comes with one of ten times the cells; equal rates mean linear time.
#include <benchmark/benchmark.h>

#include <string>
#include <vector>

#include "bench/textbook_fill.h"
#include "core/kernel.h"
#include "core/regions/capturer.h"
#include "tests/core/regions/shapes.h"

#ifdef GRIDWALK_HAS_OPENCV
#include <opencv2/core.hpp>
#include <opencv2/imgproc.hpp>
#endif

namespace gridwalk::regions {
namespace {

class KernelFill {
 public:
  explicit KernelFill(Kernel kernel) : capturer_({}, kernel) {}

  void solve(GridView board, char* out) {
    capturer_.capture(board);
    capturer_.write_result(out);
  }

 private:
  Capturer capturer_;
};

#ifdef GRIDWALK_HAS_OPENCV
// An open frame joins the whole border, so that one floodFill does the job.
class OpenCvFill {
 public:
  OpenCvFill() { cv::setNumThreads(1); }

  void solve(GridView board, char* out) {
    constexpr int kKept = 'Y';
    const auto [rows, cols] = board.size;
    const cv::Mat cells(rows, cols, CV_8U, const_cast<char*>(board.text), board.stride());
    cv::copyMakeBorder(cells, framed_, 1, 1, 1, 1, cv::BORDER_CONSTANT, 'O');
    cv::floodFill(framed_, {0, 0}, kKept);
    cv::Mat result(rows, cols, CV_8U, out, board.stride());
    cv::compare(framed_(cv::Rect(1, 1, cols, rows)), kKept, result, cv::CMP_EQ);
    cv::bitwise_and(result, 'X' ^ 'O', result);
    cv::bitwise_xor(result, 'X', result);
    for (int row = 0; row < rows; ++row) out[row * board.stride() + cols] = '/';
  }

 private:
  cv::Mat framed_;
};
#endif

struct RegionsCase {
  const char* name;
  shapes::Rows (*draw)(Size, Random&);
  std::vector<int> sides;
  int boards;  // small boards are many, so that the branch predictor cannot learn them
};

std::vector<RegionsCase> regions_cases() {
  const std::vector large{1295, 4096};
  return {
      {"small",
       [](Size size, Random& r) { return shapes::noise(size, 0.5, r); },
       {8, 20, 50},
       5000},
      {"random", [](Size size, Random& r) { return shapes::noise(size, 0.6, r); }, large, 1},
      {"snake", [](Size size, Random&) { return shapes::snake(size); }, large, 1},
      {"sideways_snake", [](Size size, Random&) { return shapes::transposed(shapes::snake(size)); },
       large, 1},
      {"spiral", [](Size size, Random&) { return shapes::spiral(size); }, large, 1},
      {"zigzag", [](Size size, Random&) { return shapes::zigzag(size); }, large, 1},
  };
}

template <typename Fill>
void time_fill(benchmark::State& state, const RegionsCase& workload, Fill fill) {
  const Size size{static_cast<int>(state.range()), static_cast<int>(state.range())};
  Random random(1);
  std::vector<shapes::BoardText> boards;
  boards.reserve(workload.boards);
  for (int i = 0; i < workload.boards; ++i) boards.emplace_back(workload.draw(size, random));

  const GridView sample = boards.front().view();
  std::string out(sample.length() + kPadding, '\0');
  std::string wanted(sample.length(), '\0');
  fill.solve(sample, out.data());
  TextbookFill().solve(sample, wanted.data());
  if (!out.starts_with(wanted)) return state.SkipWithError("differs from the textbook's answer");

  for ([[maybe_unused]] auto iteration : state) {
    for (const shapes::BoardText& board : boards) fill.solve(board.view(), out.data());
    benchmark::ClobberMemory();
  }
  const auto rate = benchmark::Counter::kIsIterationInvariantRate;
  state.counters["boards"] = {static_cast<double>(boards.size()), rate};
  state.counters["cells"] = {static_cast<double>(boards.size() * size.cells()), rate};
}

template <typename Fill>
void register_fill(const RegionsCase& workload, std::string_view solver, const Fill& fill) {
  const std::string name = std::string("regions/") + workload.name + "/" + std::string(solver);
  auto* timed = benchmark::RegisterBenchmark(name.c_str(), time_fill<Fill>, workload, fill);
  for (const int side : workload.sides) timed->Arg(side)->Unit(benchmark::kMillisecond);
}

[[maybe_unused]] const bool regions_registered = [] {
  for (const RegionsCase& workload : regions_cases()) {
    register_fill(workload, "textbook", TextbookFill());
#ifdef GRIDWALK_HAS_OPENCV
    register_fill(workload, "opencv", OpenCvFill());
#endif
    for (const Kernel kernel : available_kernels()) {
      register_fill(workload, kernel_name(kernel), KernelFill(kernel));
    }
  }
  return true;
}();

}  // namespace
}  // namespace gridwalk::regions
