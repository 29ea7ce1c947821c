// Which letters a game takes to be the same. A plain value.
#pragma once

#include <set>
#include <string>
#include <string_view>

#include "core/utf8.h"
#include "engine/base/errors.h"
#include "engine/base/unicode.h"

namespace gridwalk {

struct Folding {
  bool accents = false;
  std::string distinct{};  // letters that keep their accents even so, in lower case
  bool turkish = false;    // I is the capital of ı, and İ of i

  // Of the letters as a user gave them. Throws UsageError.
  static Folding of(bool accents, std::string_view distinct) {
    if (distinct.empty()) return {accents};
    if (!accents) throw UsageError("distinct", "it needs " + option_name("fold_accents"));
    if (!is_valid_utf8(distinct)) throw UsageError("distinct", "the text is not valid UTF-8");
    const std::string key = match_key(distinct, false);
    std::set<char32_t> letters;
    for (std::string_view rest = key; !rest.empty();) {
      const char32_t point = take_code_point(rest);
      if (point == ',' || point == ' ') continue;
      if (!is_letter(point) || is_mark(point))
        throw UsageError("distinct", excerpt(distinct) + " is not only letters, such as ñ or åäö");
      letters.insert(point);
    }
    Folding folding{accents};
    for (const char32_t letter : letters) append_code_point(folding.distinct, letter);
    return folding;
  }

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
