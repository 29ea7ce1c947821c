#include "tools/options/request_options.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/base/errors.h"
#include "engine/base/parse_number.h"
#include "engine/base/unicode.h"
#include "engine/records/record/request_key.h"

namespace gridwalk {
namespace {

using Values = std::vector<Request::Value>;

// A record that sets one of a pair sets aside the usual value of the other.
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> kRivals{
    {{"size", "shape"}, {"shape", "size"}, {"dice", "letters"}, {"letters", "dice"}}};

bool is_switched_on(const Option& option, const std::string& text) {
  const auto is_one_of = [word = to_lower(text)](std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, word) > 0;
  };
  if (is_one_of({"true", "yes", "y", "x", "1"})) return true;
  if (is_one_of({"false", "no", "n", "0"})) return false;
  throw UsageError(option.name, excerpt(text) + " is neither true nor false");
}

// Such as 60.0, as a column with gaps in it is often saved, or 6E+01. But 1.000 may be a thousand.
std::optional<std::uint64_t> whole_number_of_sheet(const std::string& text) {
  if (text.ends_with(".000")) return std::nullopt;
  const double number = parse_number<double>(text).value_or(-1);
  if (!(number >= 0 && number < 0x1p53) || number != std::floor(number)) return std::nullopt;
  return static_cast<std::uint64_t>(number);
}

std::string one_value(const Option& option, const Values& values) {
  const bool has_parts =
      values.front().is_listed && (option.value == "RxC" || option.value == "ROWS");
  if (values.size() > 1 && !has_parts)
    throw UsageError(option.name, "the record has several values");
  std::string text;
  for (const Request::Value& value : values) {
    text += (text.empty() ? "" : option.value == "RxC" ? "x" : "/") + value.text;
  }
  const auto whole = option.value == "ROWS" ? std::nullopt : whole_number_of_sheet(text);
  if (whole) return std::to_string(*whole);
  if (option.value == "RxC") {
    std::erase(text, ' ');
    if (const std::size_t times = text.find("×"); times != std::string::npos)
      text.replace(times, 2, "x");
  }
  return option.value.find('|') != std::string_view::npos ? to_lower(text) : text;
}

}  // namespace

RequestKeys request_keys(const Options& own, const Options& fixed,
                         std::vector<std::string> mistaken) {
  RequestKeys keys{{}, {}, std::move(mistaken)};
  for (const Option& option : own) keys.own.push_back(request_key(option.name));
  for (const Option& option : fixed) keys.fixed.push_back(request_key(option.name));
  return keys;
}

Arguments arguments_of(const Request& request, const Options& own, const Arguments& usual) {
  Arguments arguments;
  for (const Option& option : own) {
    const auto found = request.values.find(request_key(option.name));
    if (found == request.values.end()) {
      const bool has_rival = std::ranges::any_of(kRivals, [&](const auto& pair) {
        return pair.first == option.name && request.values.contains(pair.second);
      });
      for (std::string& value : usual.all(has_rival ? "" : option.name)) {
        arguments.add(option.name, std::move(value));
      }
    } else if (option.repeatable) {
      for (const Request::Value& value : found->second) arguments.add(option.name, value.text);
    } else if (!found->second.empty()) {
      std::string value = one_value(option, found->second);
      if (!option.value.empty() || is_switched_on(option, value))
        arguments.add(option.name, std::move(value));
    }
  }
  return arguments;
}

}  // namespace gridwalk
