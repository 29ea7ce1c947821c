// The failures that end a run. A bad record is not one of them: it is a value.
#pragma once

#include <cerrno>
#include <stdexcept>
#include <string>
#include <system_error>

namespace gridwalk {

// The run could not start: a wrong option, a missing or ambiguous input, an unusable word list.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The run stopped midway: a read or write failed, or compressed input is cut short.
struct IoError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The reader of the results has gone, as `head` does. It is nobody's fault.
struct OutputClosed : std::exception {};

// The run was asked to stop.
struct Interrupted : std::exception {};

// What errno means, for the end of a message.
inline std::string errno_text(int code = errno) { return std::generic_category().message(code); }

}  // namespace gridwalk
