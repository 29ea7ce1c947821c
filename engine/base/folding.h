// Which letters a game takes to be the same. A plain value.
#pragma once

#include <string>
#include <string_view>

#include "engine/base/unicode.h"

namespace gridwalk {

struct Folding {
  bool accents = false;
  std::string distinct{};  // letters that keep their accents even so, in lower case
  bool turkish = false;    // I is the capital of ı, and İ of i

  // Of the letters as a user gave them. Throws UsageError.
  static Folding of(bool accents, std::string_view distinct);

  std::string lowered(std::string_view text) const {
    return to_lower(turkish ? with_turkish_i(text) : text);
  }

  // The same for all spellings that match.
  std::string key(std::string_view text) const {
    return match_key(turkish ? with_turkish_i(text) : text, accents, distinct);
  }

  // As a job's settings have it.
  std::string description() const {
    return !accents ? "kept" : distinct.empty() ? "folded" : "folded but " + distinct;
  }
};

}  // namespace gridwalk
