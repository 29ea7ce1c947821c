// The log, on standard error. It is silent until a level is set, so that a program that only uses
// the library hears nothing from it. Any thread may write to it.
#pragma once

#include <fmt/format.h>

#include <functional>
#include <string_view>
#include <utility>

namespace gridwalk {

enum class LogLevel { kDebug, kInfo, kWarning, kError, kOff };

void set_log_level(LogLevel least);
bool is_logged(LogLevel level);

// One line, whatever `message` holds: it may quote a file's name or contents.
void write_log(LogLevel level, std::string_view message);

// `take` gets each message, on any thread. Null goes back to standard error. Not while other
// threads log.
void divert_log(std::function<void(std::string_view message)> take);

template <typename... Values>
void log_at(LogLevel level, fmt::format_string<Values...> format, Values&&... values) {
  if (is_logged(level)) write_log(level, fmt::format(format, std::forward<Values>(values)...));
}

template <typename... Values>
void log_info(fmt::format_string<Values...> format, Values&&... values) {
  log_at(LogLevel::kInfo, format, std::forward<Values>(values)...);
}

template <typename... Values>
void log_warning(fmt::format_string<Values...> format, Values&&... values) {
  log_at(LogLevel::kWarning, format, std::forward<Values>(values)...);
}

}  // namespace gridwalk
