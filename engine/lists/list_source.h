// Where a list of words comes from: a file, unless it is in memory. It borrows what is.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/base/errors.h"

namespace gridwalk {

struct ListSource {
  std::string name;
  std::optional<std::span<const std::string>> words{};  // an entry each
  std::optional<std::string_view> bytes{};              // as a file would hold them

  // Throws UsageError.
  void check_column(const std::optional<std::string>& column) const {
    if (column && words) throw UsageError("word_column", name + " is words, and has no columns");
  }
};

}  // namespace gridwalk
