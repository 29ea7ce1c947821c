#include "engine/puzzles/boggle/generate/shape.h"

#include <fmt/format.h>

#include "core/limits.h"
#include "engine/base/errors.h"
#include "engine/records/record/cells.h"

namespace gridwalk::boggle {

std::optional<Shape> shape_of(std::optional<Size> size, const std::optional<std::string>& rows) {
  refuse_together(size && rows, "size", "shape");
  if (!rows) return size ? std::optional(Shape::of_size(*size)) : std::nullopt;
  std::string_view text = *rows;
  Shape shape;
  for (std::uint32_t place = 0; !text.empty(); ++shape.size.rows) {
    std::string_view row = take_row(text);
    const auto cols = static_cast<int>(count_cells(row));
    if (shape.size.rows > 0 && cols != shape.size.cols) {
      throw UsageError("shape", fmt::format("row {} has {} cells, expected {}", shape.size.rows + 1,
                                            cols, shape.size.cols));
    }
    for (shape.size.cols = cols; !row.empty(); ++place) {
      const std::string_view cell = take_cell(row);
      if (cell != "." && cell != "_") shape.cells.push_back(place);
    }
  }
  if (shape.cells.empty())
    throw UsageError(option_name("shape") + " has no cell; write it as .xx./xxxx/.xx.");
  if (std::max(shape.size.rows, shape.size.cols) > kMaxSide) {
    throw UsageError(
        fmt::format("{} is past the limit of {} cells a side", option_name("shape"), kMaxSide));
  }
  return shape;
}

}  // namespace gridwalk::boggle
