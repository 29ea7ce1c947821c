// Tells the user how a run is going: a bar on a terminal, and a log line now and then elsewhere.
// One thread at a time.
#pragma once

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>

#include "engine/base/clock.h"
#include "engine/base/log.h"
#include "engine/base/wording.h"

namespace gridwalk {

class Progress {
 public:
  explicit Progress(bool counts_classes = false)
      : counts_classes_(counts_classes), on_terminal_(::isatty(STDERR_FILENO) != 0) {}
  ~Progress() {
    if (drawn_) std::fputs(kClearLine, stderr);
  }

  // `records` are those of this run. `share` is from 0 to 1, or negative if unknown.
  void update(std::uint64_t records, double share) {
    if (!first_share_) first_share_ = share;
    if (since_shown_.seconds() < (on_terminal_ ? kSecondsBetweenBars : kSecondsBetweenLines))
      return;
    since_shown_.lap();
    if (!is_logged(LogLevel::kInfo)) return;

    const double elapsed = since_start_.seconds();
    std::string text = counts_classes_
                           ? counted(records, "class")
                           : fmt::format("{} boards, {:.0f} boards/s", records, records / elapsed);
    if (share > *first_share_) {
      const double left = elapsed * (1 - share) / (share - *first_share_);
      text = fmt::format("{:3.0f}% {}, {} left", 100 * share, text, clock_text(left));
    }
    if (!on_terminal_) return log_info("{}", text);
    if (share >= 0) {
      const std::string filled(static_cast<std::size_t>(share * kBarWidth), '#');
      text = fmt::format("[{:-<{}}] {}", filled, kBarWidth, text);
    }
    // The cursor goes back to the margin, so that a log line overwrites the bar.
    std::fputs(fmt::format("{}{}\r", kClearLine, text).c_str(), stderr);
    drawn_ = true;
  }

 private:
  static constexpr double kSecondsBetweenBars = 0.1;
  static constexpr double kSecondsBetweenLines = 10;
  static constexpr int kBarWidth = 20;
  static constexpr const char* kClearLine = "\r\x1b[K";

  static std::string clock_text(double seconds) {
    const auto whole = static_cast<std::int64_t>(std::min(seconds, 1e9));
    return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
  }

  bool counts_classes_;
  bool on_terminal_;
  bool drawn_ = false;
  Stopwatch since_start_;
  Stopwatch since_shown_;
  std::optional<double> first_share_;  // a resumed run does not start at 0
};

}  // namespace gridwalk
