// Where a list of words comes from: a text, unless it is given as words. It borrows those.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "engine/base/errors.h"
#include "engine/io/text_input.h"

namespace gridwalk {

struct ListSource : TextInput {
  std::optional<std::span<const std::string>> words{};  // an entry each

  // Throws UsageError.
  void check_column(const std::optional<std::string>& column) const {
    if (column && words) throw UsageError("word_column", name + " is words, and has no columns");
  }
};

}  // namespace gridwalk
