// The parts that messages are made of, and users' text made fit to show. Any thread.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace gridwalk {

// "1 cell", "2 cells".
std::string counted(std::uint64_t count, std::string_view noun);

// The start of a user's text, fit to be quoted in a message.
std::string shortened(std::string_view text);
inline std::string excerpt(std::string_view text) { return '"' + shortened(text) + '"'; }

// A letter too many, too few or wrong, or two that have changed places.
bool is_one_slip_from(std::string_view typed, std::string_view name);

// "; did you mean X?" for the first of `names` that is one slip away, or else that `typed` is a
// long or short form of. Empty if there is none.
std::string suggestion(std::string_view typed, std::span<const std::string> names);

// An option such as "min_words", as the users of this front write it.
std::string option_name(std::string_view name);

// The same for the option that starts a clause such as "min_words: too many".
std::string with_option_spelled(std::string_view clause);

// A front calls it before any other work. Until then, names stay as they are.
void spell_options_with(std::string (*spelling)(std::string_view name));

// Spells out, as \u001b, whatever could move a cursor, set a colour or reorder the text around it.
// A byte that is not UTF-8 becomes U+FFFD.
std::string harmless(std::string_view text);

// The columns that harmless text takes in a terminal.
std::size_t columns_of(std::string_view text);

// The release that this is. The build supplies it.
constexpr std::string_view version() { return GRIDWALK_VERSION; }

}  // namespace gridwalk
