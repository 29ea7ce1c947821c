#include "engine/rows/drawing/artist.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/plain/steps.h"
#include "engine/base/terminal_text.h"
#include "engine/base/wording.h"

namespace gridwalk {

void add_fact(const ResultLine& line, Field field, Picture& picture) {
  if (!line.has_value(field)) return;
  picture.facts.push_back(
      fmt::format("{} {}", field_name(field), harmless(shortened(line.text(field)))));
}

CellPath drawable(const std::optional<CellPath>& path, const Picture& picture) {
  const auto inside = [&](Cell cell) { return plain::is_inside(cell, picture.size); };
  return path && !picture.tiles.empty() && std::ranges::all_of(*path, inside) ? *path : CellPath{};
}

}  // namespace gridwalk
