#include "tools/options/option.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "core/limits.h"
#include "engine/base/errors.h"
#include "engine/base/parse_number.h"

namespace gridwalk {
namespace {

// For each Option::Type.
constexpr auto kPlaceholders = std::to_array<std::string_view>(
    {"", "N", "SHARE", "RxC", "", "NAME", "WORD", "a,b,c", "ROWS", "I/N", "FILE", "FILE", "FILE",
     "NAME|FILE", "FILE", "[FILE]", "DIR"});

Size size_of(std::string_view option, const std::string& text) {
  const std::size_t cross = text.find_first_of("xX");
  const int rows = parse_number<int>(text.substr(0, cross)).value_or(0);
  const int cols =
      cross == std::string::npos ? 0 : parse_number<int>(text.substr(cross + 1)).value_or(0);
  if (std::min(rows, cols) >= 1 && std::max(rows, cols) <= kMaxSide) return {rows, cols};
  throw UsageError(option, fmt::format("'{}' is not ROWSxCOLUMNS, each from 1 to {}, as in 4x4",
                                       text, kMaxSide));
}

}  // namespace

std::uint64_t number_between(std::string_view option, const std::string& text, std::uint64_t least,
                             std::uint64_t most) {
  const auto number = parse_number<std::uint64_t>(text);
  if (number && *number >= least && *number <= most) return *number;
  throw UsageError(option,
                   fmt::format("'{}' is not a whole number from {} to {}", text, least, most));
}

std::size_t place_among(std::string_view option, const std::string& text,
                        const std::vector<std::string_view>& choices) {
  const auto found = std::ranges::find(choices, text);
  if (found != choices.end()) return found - choices.begin();
  throw UsageError(option, fmt::format("'{}' is not one of {}", text, fmt::join(choices, ", ")));
}

double Options::fraction_of(std::string_view option, const std::string& text) {
  const double share = parse_number<double>(text).value_or(-1);
  if (share >= 0 && share <= 1) return share;
  throw UsageError(option, fmt::format("'{}' is not a number from 0 to 1", text));
}

Option& Options::add(Option option) {
  option.group = group_;
  const std::size_t blank = option.name.find(' ');
  option.placeholder = blank != std::string_view::npos
                           ? option.name.substr(blank + 1)
                           : kPlaceholders[static_cast<std::size_t>(option.type)];
  option.name = option.name.substr(0, blank);
  return all_.emplace_back(std::move(option));
}

Option& Options::offer(const std::vector<std::string_view>& choices, Option& option) {
  option.choices = choices;
  option.placeholder = fmt::to_string(fmt::join(choices, "|"));
  return option;
}

Option& Options::flag(std::string_view name, bool& setting, std::string_view help) {
  return add(name, Option::Type::kSwitch, setting, help, [](auto&&...) { return true; });
}

Option& Options::size(std::string_view name, std::optional<Size>& setting, std::string_view help) {
  return add(name, Option::Type::kSize, setting, help, size_of);
}

Option& Options::texts(std::string_view name, std::vector<std::string>& setting,
                       std::string_view help) {
  return add({name, Option::Type::kTexts, help,
              [&](auto /*option*/, const std::string& text) { setting.push_back(text); },
              [&] { setting.clear(); }});
}

// Its encoding is left for the option that gives one.
Option& Options::file(std::string_view name, Option::Type type, std::optional<ListSource>& setting,
                      std::string_view help) {
  Option& option = add(name, type, setting, help, [](auto of, const std::string& path) {
    return ListSource{{path, {}, "", std::string(of)}};
  });
  option.file = &setting;
  return option;
}

void Options::remove(const std::vector<std::string_view>& names) {
  all_.remove_if([&](const Option& option) { return std::ranges::count(names, option.name) > 0; });
}

Option* Options::find(std::string_view name) {
  const auto found = std::ranges::find(all_, name, &Option::name);
  return found != all_.end() ? &*found : nullptr;
}

std::optional<std::string> Options::given(std::string_view name) const {
  const auto found = std::ranges::find(all_, name, &Option::name);
  if (found == all_.end() || found->values.empty()) return std::nullopt;
  return found->values.front();
}

void Options::refuse_together(std::string_view one, std::string_view other) const {
  gridwalk::refuse_together(has(one) && has(other), one, other);
}

void Options::apply() {
  for (Option& option : all_) option.apply();
  for (const auto& step : std::exchange(last_steps_, {})) step();
}

}  // namespace gridwalk
