// Filling the holes of NumPy's arrays.
#include <fmt/format.h>
#include <pybind11/stl.h>

#include "engine/puzzles/regions/arrays.h"
#include "tools/options/invocation.h"
#include "tools/python/native/module.h"

namespace gridwalk::python {
namespace {

Machine machine_of(const py::dict& keywords) {
  Invocation call;
  call.add_machine_options();
  apply_keywords(keywords, call.options);
  return call.machine;
}

// An image is one layer.
regions::ByAxis by_axis(const std::vector<py::ssize_t>& values, std::ptrdiff_t of_one_layer) {
  return {values.size() == 3 ? values[0] : of_one_layer, values.end()[-2], values.back()};
}

// Both arrays have one shape of two or three dimensions, and `cells` is as a MaskView must be. An
// `axis` has been made the first.
void fill_array(const py::buffer& cells, std::uint64_t value_bits, const py::buffer& filled,
                bool has_labels, int connectivity, std::optional<std::uint64_t> max_size,
                std::optional<int> axis, const std::optional<py::dict>& keywords) {
  const Machine machine = keywords ? machine_of(*keywords) : Machine();
  const py::buffer_info in = cells.request();
  const py::buffer_info out = filled.request(/*writable=*/true);
  if (std::ranges::max(in.shape) > regions::kMaxMaskSide) {
    throw UsageError(has_labels ? "labels" : "mask",
                     fmt::format("it is past the limit of {} cells a side", regions::kMaxMaskSide));
  }
  const auto [layers, rows, cols] = by_axis(in.shape, 1);
  const auto [layer_stride, row_stride, col_stride] = by_axis(in.strides, 0);
  const regions::MaskView mask{static_cast<const char*>(in.ptr),
                               {static_cast<int>(rows), static_cast<int>(cols)},
                               row_stride,
                               col_stride,
                               static_cast<int>(in.itemsize),
                               value_bits,
                               static_cast<int>(layers),
                               layer_stride};
  // One layer would be taken for a flat image. As a volume it is all border, and has no hole.
  const bool is_all_border = in.ndim == 3 && !axis && layers == 1;
  const regions::Rules rules =
      is_all_border ? regions::Rules{1, 0} : regions::Rules{connectivity, max_size};
  const regions::ArrayFill fill{mask,
                                rules,
                                axis.has_value(),
                                has_labels,
                                static_cast<char*>(out.ptr),
                                by_axis(out.strides, 0)};
  run_long_call([&] { regions::fill_array(fill, machine); });
}

}  // namespace

void bind_arrays(py::module_& module) { module.def("fill_array", fill_array); }

}  // namespace gridwalk::python
