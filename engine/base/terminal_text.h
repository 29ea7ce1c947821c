// Makes a user's text fit to be shown, and measures it. Pure functions.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace gridwalk {

// Spells out, as \u001b, whatever could move a cursor, set a colour or reorder the text around it.
// A byte that is not UTF-8 becomes U+FFFD.
std::string harmless(std::string_view text);

// The columns that harmless text takes in a terminal.
std::size_t columns_of(std::string_view text);

}  // namespace gridwalk
