// A cleaned word list, before any game is chosen.
#pragma once

#include "core/packed_strings.h"

namespace gridwalk {

// Both columns are valid UTF-8. A letter is a code point.
struct WordList {
  PackedStrings spellings;  // as printed: lower case, NFC, distinct, in code point order
  PackedStrings keys;       // what tiles must spell: spellings[i], folded. Keys may repeat.

  std::size_t size() const { return spellings.size(); }
};

}  // namespace gridwalk
