#include "engine/base/log.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <array>
#include <memory>
#include <string>

#include "engine/base/wording.h"

namespace gridwalk {
namespace {

std::function<void(std::string_view)> diversion;

// Our own, since spdlog's default logger belongs to whichever program loads us.
spdlog::logger& logger() {
  static spdlog::logger shared = [] {
    spdlog::logger made("gridwalk", std::make_shared<spdlog::sinks::stderr_sink_mt>());
    made.set_pattern("%Y-%m-%d %T %l: %v");
    made.set_level(spdlog::level::off);
    return made;
  }();
  return shared;
}

spdlog::level::level_enum spdlog_level(LogLevel level) {
  namespace levels = spdlog::level;
  constexpr std::array kLevels{levels::debug, levels::info, levels::warn, levels::err, levels::off};
  return kLevels.at(static_cast<std::size_t>(level));
}

}  // namespace

void set_log_level(LogLevel least) { logger().set_level(spdlog_level(least)); }

bool is_logged(LogLevel level) { return logger().should_log(spdlog_level(level)); }

void write_log(LogLevel level, std::string_view message) {
  const std::string shown = harmless(message);
  if (diversion && is_logged(level)) return diversion(shown);
  logger().log(spdlog_level(level), spdlog::string_view_t(shown.data(), shown.size()));
}

void divert_log(std::function<void(std::string_view)> take) { diversion = std::move(take); }

}  // namespace gridwalk
