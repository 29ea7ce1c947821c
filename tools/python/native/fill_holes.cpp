// Surrounded Regions on images.
#include <fmt/format.h>

#include "core/regions/capturer.h"
#include "tools/python/native/module.h"

namespace gridwalk::python {
namespace {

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

void bind_fill_holes(py::module_& module) { module.def("fill_holes", fill_holes); }

}  // namespace gridwalk::python
