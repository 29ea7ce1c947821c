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

  UsageError(std::string_view about, const std::string& problem)
      : std::runtime_error(option_name(about) + ": " + problem),
        option(about),
        names_option(true) {}

  std::string option;         // that it is about, if any
  bool names_option = false;  // in its message, which may name only the option's file
};

// Calls `work`, whose complaints are about `option` unless they say otherwise.
auto blaming(std::string_view option, const auto& work) try {
  return work();
} catch (UsageError& error) {
  if (error.option.empty()) error.option = option;
  throw;
}

// Throws UsageError if both options are given.
inline void refuse_together(bool both, std::string_view one, std::string_view other) {
  if (both) throw UsageError(option_name(one) + " cannot be used with " + option_name(other));
}

// Throws UsageError if `option` is given and `needed` is not.
inline void refuse_without(bool is_lacking, std::string_view option, std::string_view needed) {
  if (is_lacking) throw UsageError(option, "it needs " + option_name(needed));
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
