// The key of a request that a column or a JSON member names. A pure function.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "engine/base/unicode.h"

namespace gridwalk {

// "Min words", "--min-words" and "min_words" are one key, and so are "plant 1" and "plant 2".
inline std::string request_key(std::string_view name) {
  std::string key = to_lower(name);
  std::ranges::replace_if(
      key, [](char byte) { return byte == ' ' || byte == '-'; }, '_');
  key.erase(key.find_last_not_of("_.0123456789") + 1);
  return key.erase(0, key.find_first_not_of('_'));
}

}  // namespace gridwalk
