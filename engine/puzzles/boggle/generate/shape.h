// Reads the outline of the boards that are made. A pure function.
#pragma once

#include <optional>
#include <string>

#include "core/boggle/generate/shape.h"

namespace gridwalk::boggle {

using generate::Shape;

// Of whichever is given. `rows` are joined by '/', with '.' or '_' for a hole and any other
// character for a cell. Throws UsageError.
std::optional<Shape> shape_of(std::optional<Size> size, const std::optional<std::string>& rows);

}  // namespace gridwalk::boggle
