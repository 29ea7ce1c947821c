// How many bad records a job may have, and still be given its output.
#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <optional>

#include "engine/base/errors.h"
#include "engine/run/pipeline/batch.h"

namespace gridwalk {

struct ErrorLimit {
  static constexpr std::uint64_t kPartsInAll = 100'000'000;  // so a percent has six decimals

  std::optional<std::uint64_t> records{};
  std::optional<std::uint64_t> parts{};  // of all the records

  // Throws UsageError. A share is known only at the end.
  void check(const Counts& counts, bool is_end) const {
    if (records && counts.errors > *records) {
      throw UsageError("max_errors", fmt::format("there are more bad records than {}", *records));
    }
    if (!is_end || !parts ||
        WideInteger{counts.errors} * kPartsInAll <= WideInteger{counts.records} * *parts)
      return;
    throw UsageError("max_errors", fmt::format("{} of {} records are bad, which is more than {}%",
                                               counts.errors, counts.records,
                                               100.0 * static_cast<double>(*parts) / kPartsInAll));
  }
};

}  // namespace gridwalk
