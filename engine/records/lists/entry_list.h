// Reads a list that a user wrote and means whole: words to find, pack, plant, hide or block. An
// entry is a line, or an item between commas, semicolons or tabs, unless a header names the column
// of words. Entries keep their order, case and spelling, in NFC. All throw UsageError.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/records/lists/list_lines.h"

namespace gridwalk {

// There is at least one.
std::vector<std::string> read_entries(const ListSource& source,
                                      const std::optional<std::string>& column);

// Words to hide or block, as a board would spell them. There may be none.
std::vector<std::string> read_unwanted_entries(const ListSource& source);

// Of the values of an option or a cell.
std::vector<std::string> entries_in(const std::vector<std::string>& typed, std::string_view option);

}  // namespace gridwalk
