#include "tools/options/option.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/limits.h"
#include "engine/base/errors.h"
#include "engine/base/parse_number.h"
#include "engine/io/text_decoder.h"

namespace gridwalk {
Options joined(std::initializer_list<Options> groups) {
  Options all;
  for (const Options& group : groups) all.insert(all.end(), group.begin(), group.end());
  return all;
}

Options without(Options options, std::initializer_list<std::string_view> names) {
  std::erase_if(options,
                [&](const Option& option) { return std::ranges::count(names, option.name) > 0; });
  return options;
}

void Arguments::add_list(std::string_view name, ListInMemory list) {
  add(name, "<" + option_name(name) + ">");
  lists_.emplace(name, std::move(list));
}

std::optional<std::string> Arguments::text(std::string_view name) const {
  if (!has(name)) return std::nullopt;
  return values_.find(name)->second.front();
}

std::vector<std::string> Arguments::all(std::string_view name) const {
  return has(name) ? values_.find(name)->second : std::vector<std::string>{};
}

std::optional<ListSource> Arguments::list(std::string_view name) const {
  if (!has(name)) return std::nullopt;
  ListSource source{{*text(name), {}, encoding()}};
  const auto list = lists_.find(name);
  if (list == lists_.end()) return source;
  if (const auto* const bytes = std::get_if<std::string>(&list->second)) {
    source.bytes = *bytes;
  } else if (const auto* const decoded = std::get_if<Text>(&list->second)) {
    source = {{source.name, decoded->utf8}};
  } else {
    source.words = std::get<std::vector<std::string>>(list->second);
  }
  return source;
}

std::string Arguments::encoding() const {
  std::string name = text("encoding").value_or(TextInput().encoding);
  const TextDecoder refuses_unknown(name);
  return name;
}

std::optional<std::uint64_t> Arguments::number(std::string_view name, std::uint64_t least,
                                               std::uint64_t most) const {
  if (!has(name)) return std::nullopt;
  const auto value = whole_number(*text(name));
  if (value && *value >= least && *value <= most) return value;
  throw UsageError(
      name, fmt::format("'{}' is not a whole number from {} to {}", *text(name), least, most));
}

std::optional<double> Arguments::fraction(std::string_view name) const {
  if (!has(name)) return std::nullopt;
  const std::string given = *text(name);
  const double value = parse_number<double>(given).value_or(-1);
  if (value >= 0 && value <= 1) return value;
  throw UsageError(name, fmt::format("'{}' is not a number from 0 to 1", given));
}

std::optional<Size> Arguments::size(std::string_view name) const {
  if (!has(name)) return std::nullopt;
  const std::string given = *text(name);
  const std::size_t cross = given.find_first_of("xX");
  const std::uint64_t rows = whole_number(given.substr(0, cross)).value_or(0);
  const std::uint64_t cols =
      cross == std::string::npos ? 0 : whole_number(given.substr(cross + 1)).value_or(0);
  if (std::min(rows, cols) >= 1 && std::max(rows, cols) <= kMaxSide) {
    return Size{static_cast<int>(rows), static_cast<int>(cols)};
  }
  throw UsageError(
      name, fmt::format("'{}' is not ROWSxCOLUMNS, each from 1 to {}, as in 4x4", given, kMaxSide));
}

std::size_t Arguments::place_among(std::string_view name,
                                   std::initializer_list<std::string_view> choices) const {
  const auto* const found = std::find(choices.begin(), choices.end(), *text(name));
  if (found != choices.end()) return found - choices.begin();
  throw UsageError(name,
                   fmt::format("'{}' is not one of {}", *text(name), fmt::join(choices, ", ")));
}

void Arguments::require(std::string_view name) const {
  if (!has(name)) throw UsageError(option_name(name) + " is required");
}

void Arguments::forbid_together(std::string_view one, std::string_view other) const {
  refuse_together(has(one) && has(other), one, other);
}

std::optional<std::uint64_t> whole_number(std::string_view text) {
  return parse_number<std::uint64_t>(text);
}

}  // namespace gridwalk
