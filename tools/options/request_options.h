// Options that a record can set for itself, where the front's are only the defaults.
#pragma once

#include "engine/records/request_parser.h"
#include "tools/options/option.h"

namespace gridwalk {

// The first of `own` is the one that messages give as an example.
RequestKeys request_keys(const Options& own, const Options& fixed,
                         std::vector<std::string> mistaken);

// Of the `own` options, the record's values and otherwise the usual ones. They are as a command
// line would give them, so that the same code reads both. Throws UsageError.
Arguments arguments_of(const Request& request, const Options& own, const Arguments& usual);

}  // namespace gridwalk
