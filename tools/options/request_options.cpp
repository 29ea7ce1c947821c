// Options that a record sets for itself, where those of the front are only the defaults.

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/base/errors.h"
#include "engine/base/parse_number.h"
#include "engine/base/unicode.h"
#include "engine/records/record/record.h"
#include "tools/options/option.h"

namespace gridwalk {
namespace {

using Items = std::vector<Request::Item>;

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

// As a command line would give it.
std::string one_value(const Option& option, const Items& items) {
  using enum Option::Type;
  const bool has_parts = items.front().is_listed &&
                         (option.type == kSize || option.type == kRows || option.type == kNames);
  if (items.size() > 1 && !has_parts)
    throw UsageError(option.name, "the record has several values");
  std::string text;
  for (const Request::Item& item : items)
    text += (text.empty()            ? ""
             : option.type == kSize  ? "x"
             : option.type == kNames ? ","
                                     : "/") +
            item.text;
  if (const auto whole = whole_number_of_sheet(text); whole && option.type != kRows)
    return std::to_string(*whole);
  if (option.type == kSize) {
    std::erase(text, ' ');
    if (const std::size_t times = text.find("×"); times != std::string::npos)
      text.replace(times, 2, "x");
  }
  return option.type == kChoice || option.type == kNameOrFile ? to_lower(text) : text;
}

}  // namespace

std::vector<std::string> Options::request_keys() const {
  std::vector<std::string> keys;
  for (const Option& option : all_) keys.push_back(request_key(option.name));
  return keys;
}

void Options::apply(const Request& request) {
  for (const auto& [key, rival] : kRivals) {
    if (Option* const option = request.values.contains(rival) ? find(key) : nullptr)
      option->clear();
  }
  for (Option& option : all_) {
    const auto found = request.values.find(request_key(option.name));
    if (found == request.values.end()) continue;
    option.clear();
    if (found->second.empty()) continue;
    if (option.type == Option::Type::kTexts) {
      for (const Request::Item& item : found->second) option.set(item.text);
    } else if (const std::string text = one_value(option, found->second);
               option.type != Option::Type::kSwitch || is_switched_on(option, text)) {
      option.set(text);
    }
  }
}

}  // namespace gridwalk
