// Reads the words to search for. The file is a word list as people save them, but its entries are
// kept as they are: in their order and case, digits and all.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/lists/list_source.h"

namespace gridwalk {

// In NFC. Throws UsageError, naming the list, if it has no word or too many.
std::vector<std::string> read_search_words(const ListSource& source,
                                           const std::optional<std::string>& column);

}  // namespace gridwalk
