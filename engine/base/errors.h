// The failures that end a run. A bad record is not one of them: it is a value.
#pragma once

#include <cerrno>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>

#include "core/stop_token.h"
#include "engine/base/wording.h"

namespace gridwalk {

// The run could not start: a wrong option, a missing or ambiguous input, an unusable word list.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;

  // Of one option's value.
  UsageError(std::string_view option, const std::string& problem)
      : std::runtime_error(option_name(option) + ": " + problem) {}
};

// Throws UsageError if both options are given.
inline void refuse_together(bool both, std::string_view one, std::string_view other) {
  if (both) throw UsageError(option_name(one) + " cannot be used with " + option_name(other));
}

// The run stopped midway: a read or write failed, or compressed input is cut short.
struct IoError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The reader of the results has gone, as `head` does. It is nobody's fault.
struct OutputClosed : std::exception {};

// What errno means, for the end of a message.
inline std::string errno_text(int code = errno) { return std::generic_category().message(code); }

}  // namespace gridwalk
