// Steps through the text of one JSON record, a token at a time. Building no tree keeps a number as
// it was written, and lets the largest boards be read in place. simdjson decodes escapes and checks
// the values that are skipped. Python's quotes and constants are read too. One thread at a time.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/base/byte_scan.h"

namespace gridwalk {

class JsonCursor {
 public:
  // A lenient one also skips NaN, and strings that are not valid.
  explicit JsonCursor(bool is_lenient = false) : is_lenient_(is_lenient) {}

  // kPadding readable bytes follow `text`.
  void start(std::string_view text) {
    is_python_ = false;
    at_ = text.data();
    end_ = at_ + text.size();
  }

  std::string_view rest() const { return {at_, end_}; }

  // The first byte of the next token, or NUL at the end.
  char peek() {
    const char* const at = at_ < end_ && *at_ == ' ' ? ++at_ : at_;
    return at<end_&& * at> ' ' && *at != '#' ? *at : skip_space();
  }
  bool at_end() { return peek() == '\0' && at_ == end_; }

  // Each of these stays where it is, and returns false or nothing, unless its token is next.
  bool take(char punctuation) {
    if (peek() != punctuation) return false;
    ++at_;
    return true;
  }
  bool take_literal(std::string_view literal);
  bool take_null() { return take_literal("null") || take_literal("None"); }
  std::optional<std::string_view> take_number();
  // A string with escapes lasts until a cursor of this thread next moves; any other is a part of
  // the text.
  [[gnu::always_inline]] std::optional<std::string_view> take_string() {
    if (const char quote = peek(); quote != '"') {
      if (quote != '\'') return std::nullopt;
      return take_python_string();
    }
    const char* const begin = at_ + 1;
    const char* const stop = find_string_stop(begin, end_);
    if (stop == end_ || *stop != '"') [[unlikely]] {
      const std::string_view decoded = take_escaped_string();
      if (decoded.empty()) return std::nullopt;
      return decoded;
    }
    at_ = stop + 1;
    return std::string_view(begin, stop);
  }

  std::optional<std::string_view> take_scalar() {
    const auto text = take_string();
    return text ? text : take_number();
  }

  // A short cut through the elements of an array, which never takes the last of them.
  template <typename Take>
  void take_one_byte_strings(const Take& take_byte) {
    peek();
    at_ = pass_one_byte_strings(at_, end_, take_byte);
  }

  // Calls `read_item` at each element of an array or member of an object, whose opening bracket has
  // been taken, and then takes `closer`. False as soon as `read_item` is, or at a syntax error.
  template <typename ReadItem>
  bool take_items(char closer, const ReadItem& read_item) {
    if (take(closer)) return true;
    do {
      if (!read_item()) return false;
    } while (take(',') && !(is_python_ && peek() == closer));
    return take(closer);
  }

  // False, with the cursor at the fault, if the value is not valid.
  bool skip_value() { return skip_value(0); }

  // Passes a string that take_string() refused. False if no string is next.
  bool skip_broken_string();

 private:
  char skip_space();
  // Empty if the string is not valid; a valid one holds at least its escape.
  std::string_view take_escaped_string();
  [[gnu::cold]] std::optional<std::string_view> take_python_string();
  bool skip_value(int depth);
  bool skip_small_container();

  bool is_lenient_;
  const char* at_ = nullptr;
  const char* end_ = nullptr;
  bool is_python_ = false;  // where a comma may end a list
};

// The message for a record that is not valid, from the rest() of a cursor at the fault.
std::string json_fault_at(std::string_view rest);

}  // namespace gridwalk
