// Prepares what `generate boggle` and `optimize` roll boards from.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/boggle/generate/boggle_judge.h"
#include "engine/puzzles/boggle/face_set.h"
#include "engine/solving/generator.h"

namespace gridwalk {

// A board's outline.
struct Shape {
  Size size;
  std::vector<std::uint32_t> cells;  // those that are no hole

  static Shape of_size(Size size);

  // Rows joined by '/', with '.' or '_' for a hole and any other character for a cell.
  // Throws UsageError.
  static Shape parse(std::string_view text);
};

struct BoggleOrder {
  Shape shape;
  bool dice = true;  // and not letters drawn one by one
  std::vector<std::string> planted;
  generate::Bounds count;
  generate::Bounds score;
  std::size_t min_longest = 0;
  bool cover = false;
};

// `blocked` may be null. Throws UsageError for an order that plainly cannot be met.
Generator boggle_generator(const BoggleOrder& order, FaceSet faces, SharedGame game,
                           SharedGame blocked, Kernel kernel);

// The words of `list` that are, or are not, in `other`.
LoadedList filter_list(const LoadedList& list, const LoadedList& other, bool in_other);

}  // namespace gridwalk
