#include "engine/base/folding.h"

#include <set>

#include "core/utf8.h"
#include "engine/base/errors.h"

namespace gridwalk {

Folding Folding::of(bool accents, std::string_view distinct) {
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

}  // namespace gridwalk
