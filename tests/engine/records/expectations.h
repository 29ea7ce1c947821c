// Short ways to say what a reader should make of some bytes.
#pragma once

#include <gtest/gtest.h>

#include <mutex>

#include "engine/base/log.h"
#include "tests/engine/records/read_back.h"

namespace gridwalk::saved {

template <Puzzle kPuzzle>
Texts read_as(std::string_view bytes, InputForm form = InputForm::kAuto,
              std::optional<Size> size = std::nullopt) {
  return read_texts(bytes, options_for(kPuzzle, form, size));
}

template <typename... Arguments>
Texts boggle(const Arguments&... arguments) {
  return read_as<Puzzle::kBoggle>(arguments...);
}

template <typename... Arguments>
Texts search(const Arguments&... arguments) {
  return read_as<Puzzle::kSearch>(arguments...);
}

template <typename... Arguments>
Texts regions(const Arguments&... arguments) {
  return read_as<Puzzle::kRegions>(arguments...);
}

// Each bad record as just "error".
inline Texts outcomes(Texts texts) {
  for (std::string& text : texts) {
    if (text.starts_with("error: ")) text = "error";
  }
  return texts;
}

inline testing::AssertionResult mentions(std::string_view text, std::string_view part) {
  return testing::AssertionResult(text.find(part) != std::string_view::npos) << text.substr(0, 400);
}

// Whether there is one record, a bad one, and its message has `part` in it.
inline testing::AssertionResult is_refused(const Texts& texts, std::string_view part) {
  if (outcomes(texts) == Texts{"error"}) return mentions(texts[0], part);
  return testing::AssertionFailure() << testing::PrintToString(texts).substr(0, 400);
}

template <typename Error, typename Action>
std::string message_of(const Action& action) try {
  action();
  return "nothing was thrown";
} catch (const Error& error) {
  return error.what();
}

// Takes in the log while it lives.
class CapturedLog {
 public:
  CapturedLog() {
    divert_log([this](std::string_view message) {
      const std::scoped_lock lock(mutex_);
      text_.append(message).append("\n");
    });
    set_log_level(LogLevel::kInfo);
  }
  CapturedLog(const CapturedLog&) = delete;
  CapturedLog& operator=(const CapturedLog&) = delete;
  ~CapturedLog() {
    set_log_level(LogLevel::kOff);
    divert_log(nullptr);
  }

  std::string text() const { return text_; }

 private:
  std::mutex mutex_;
  std::string text_;
};

}  // namespace gridwalk::saved
