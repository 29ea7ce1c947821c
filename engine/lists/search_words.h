// Reads the words to search for. The file is a word list as people save them, but its entries are
// kept as they are: in their order and case, digits and all.
#pragma once

#include <string>
#include <vector>

namespace gridwalk {

// In NFC. Throws UsageError, naming the file, if it has no word or too many.
std::vector<std::string> read_search_words(const std::string& path);

}  // namespace gridwalk
