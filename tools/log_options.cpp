#include "tools/log_options.h"

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

namespace gridwalk {

void start_log() {
  spdlog::set_default_logger(spdlog::stderr_logger_mt("gridwalk"));
  spdlog::set_pattern("%Y-%m-%d %T %l: %v");
}

Options log_options() {
  return {{"quiet", "", "log only errors"},
          {"log-level", "debug|info|warn|error|off", "what to log (default: info)"}};
}

void set_log_level(const Arguments& arguments) {
  if (arguments.has("quiet")) spdlog::set_level(spdlog::level::err);
  if (arguments.choice("log-level",
                       {"trace", "debug", "info", "warn", "warning", "error", "off"})) {
    spdlog::set_level(spdlog::level::from_str(*arguments.text("log-level")));
  }
}

}  // namespace gridwalk
