// Which options each of Python's functions takes as keywords.
#pragma once

#include <string>

#include "tools/options/invocation.h"

namespace gridwalk {

// How Python spells an option: "min-words" is min_words.
std::string keyword_of_option(std::string_view name);

// Makes an invocation that of a function, which goes by the name of its keywords' type, such as
// QueryBoggle.
void declare_function(std::string_view name, Invocation& call);

// The module gridwalk._keywords, which has those types.
std::string keyword_types();

}  // namespace gridwalk
