// Tells the user how a run is going: a bar on a terminal, and a log line now and then elsewhere.
// One thread at a time.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/base/clock.h"

namespace gridwalk {

class Progress {
 public:
  explicit Progress(bool counts_classes = false);
  ~Progress();

  // `records` are those of this run. `share` is from 0 to 1, or negative if unknown.
  void update(std::uint64_t records, double share);

 private:
  bool counts_classes_;
  bool on_terminal_;
  bool drawn_ = false;
  Stopwatch since_start_;
  Stopwatch since_shown_;
  std::optional<double> first_share_;  // a resumed run does not start at 0
};

}  // namespace gridwalk
