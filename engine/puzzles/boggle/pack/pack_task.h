// Pack on the pipeline: a board for each record of words.
#pragma once

#include <functional>
#include <memory>

#include "engine/puzzles/boggle/generate/packing.h"
#include "engine/records/request_parser.h"
#include "engine/run/pipeline/task.h"

namespace gridwalk::boggle {

struct PackTaskOptions {
  PackOptions packing;

  // Of a record; that of an empty one has the defaults. Safe on any thread, and throws UsageError.
  std::function<PackOrder(const Request&)> order_of;

  std::uint64_t seed = 0;
  InputOptions input;  // with its `requests`
  FormatOptions format;
  Kernel kernel = Kernel::kPortable;
};

// Throws UsageError.
std::unique_ptr<Task> pack_task(const PackTaskOptions& options);

}  // namespace gridwalk::boggle
