#include "tools/cli/log_options.h"

#include "engine/base/log.h"

namespace gridwalk {

Options log_options() {
  return {{"quiet", "", "log only errors"},
          {"log-level", "debug|info|warn|error|off", "what to log (default: info)"}};
}

LogLevel log_level_from(const Arguments& arguments) {
  const auto chosen = arguments.choice("log-level", {"debug", "info", "warn", "error", "off"});
  if (chosen) return static_cast<LogLevel>(*chosen);
  return arguments.has("quiet") ? LogLevel::kError : LogLevel::kInfo;
}

}  // namespace gridwalk
