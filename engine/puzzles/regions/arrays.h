// Fills the holes of arrays of numbers. Safe on any thread.
#pragma once

#include "core/regions/mask.h"
#include "core/regions/rules.h"
#include "engine/puzzles/regions/strided_copy.h"
#include "engine/run/pipeline/task.h"

namespace gridwalk::regions {

struct ArrayFill {
  MaskView mask;
  Rules rules;
  bool is_by_layer = false;  // each is a flat board of its own, and they share the threads
  bool has_labels = false;

  // Of the mask's shape, with a byte for each cell, or with labels the mask's own type.
  char* out = nullptr;
  ByAxis out_strides{};
};

// Throws UsageError past a limit.
void fill_array(const ArrayFill& fill, Machine machine);

}  // namespace gridwalk::regions
