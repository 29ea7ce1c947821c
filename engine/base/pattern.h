// A POSIX extended regular expression, matched against the start of a text. Any thread.
#pragma once

#include <regex.h>

#include <new>
#include <string>
#include <string_view>

namespace gridwalk {

class Pattern {
 public:
  static constexpr std::size_t kMostBytes = 1000;  // of a text, that are looked at

  explicit Pattern(const char* expression) {
    if (regcomp(&compiled_, expression, REG_EXTENDED) != 0) throw std::bad_alloc();
  }
  Pattern(const Pattern&) = delete;
  Pattern& operator=(const Pattern&) = delete;
  ~Pattern() { regfree(&compiled_); }

  // Where the first match ends, or zero if there is none.
  std::size_t end_in(std::string_view text) const {
    regmatch_t match{};
    const std::string start(text.substr(0, kMostBytes));
    return regexec(&compiled_, start.c_str(), 1, &match, 0) == 0 ? match.rm_eo : 0;
  }
  bool is_in(std::string_view text) const { return end_in(text) > 0; }

 private:
  regex_t compiled_{};
};

}  // namespace gridwalk
