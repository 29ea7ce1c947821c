#include "tools/cli/arguments.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/program_options.hpp>
#include <charconv>
#include <span>

#include "core/limits.h"
#include "engine/base/errors.h"
#include "engine/base/unicode.h"

namespace gridwalk {
namespace {

namespace po = boost::program_options;

po::options_description describe(const Options& options) {
  po::options_description description;
  for (const Option& option : options) {
    const std::string name(option.name);
    if (option.value.empty()) {
      description.add_options()(name.c_str(), "");
    } else if (option.value == "[FILE]") {
      description.add_options()(name.c_str(), po::value<std::string>()->implicit_value(""), "");
    } else {
      description.add_options()(name.c_str(), po::value<std::string>(), "");
    }
  }
  return description;
}

// A file's name may be any bytes. Other values go into results, which are UTF-8.
void check_value(const Option& option, const std::string& value) {
  const bool is_path = option.names_file();
  if (is_path && value.empty() && option.value != "[FILE]")
    throw UsageError(fmt::format("--{} needs a name", option.long_name()));
  if (!is_path && !is_valid_utf8(value)) {
    throw UsageError(fmt::format("the value of --{} is not UTF-8", option.long_name()));
  }
}

// Short forms may be run together, and then the last takes the value.
bool may_await_value(std::string_view word, const Options& options) {
  return std::ranges::any_of(options, [=](const Option& option) {
    if (option.value.empty()) return false;
    if (word.starts_with("--")) return word.substr(2) == option.long_name();
    const bool has_short_form = option.name != option.long_name();
    return word.starts_with('-') && has_short_form && word.back() == option.name.back();
  });
}

// Boost takes quadratic time, so it gets the words a piece at a time. A piece ends where no option
// can be waiting for its value, and all that follows "--" is operands.
std::size_t piece_length(std::span<const std::string> words, const Options& options) {
  constexpr std::size_t kEnough = 64;
  for (std::size_t length = 1; length < words.size() && words[length - 1] != "--"; ++length) {
    if (length >= kEnough && !may_await_value(words[length - 1], options)) return length;
  }
  return words.size();
}

}  // namespace

Options joined(std::initializer_list<Options> groups) {
  Options all;
  for (const Options& group : groups) all.insert(all.end(), group.begin(), group.end());
  return all;
}

// Boost would take a prefix of an option for the option, so that adding one could break a script.
Options without(Options options, std::initializer_list<std::string_view> names) {
  std::erase_if(options,
                [&](const Option& option) { return std::ranges::count(names, option.name) > 0; });
  return options;
}

Arguments::Arguments(const Options& options, const std::vector<std::string>& words) {
  const po::options_description description = describe(options);
  const int style = po::command_line_style::unix_style & ~po::command_line_style::allow_guessing;
  try {
    for (std::span<const std::string> rest = words; !rest.empty();) {
      const std::size_t length = piece_length(rest, options);
      const std::vector<std::string> piece(rest.begin(), rest.begin() + length);
      rest = rest.subspan(length);
      for (const po::option& given :
           po::command_line_parser(piece).options(description).style(style).run().options) {
        std::vector<std::string>& values =
            given.position_key < 0 ? values_[given.string_key] : operands_;
        values.push_back(given.value.empty() ? "" : given.value.front());
      }
    }
  } catch (const po::error& error) {
    throw UsageError(error.what());
  }
  for (const Option& option : options) {
    const std::vector<std::string> values = all(option.long_name());
    if (values.size() > 1 && !option.repeatable && !option.value.empty()) {
      throw UsageError(fmt::format("--{} is given more than once", option.long_name()));
    }
    for (const std::string& value : values) check_value(option, value);
  }
}

std::optional<std::string> Arguments::text(std::string_view name) const {
  if (!has(name)) return std::nullopt;
  return values_.find(name)->second.front();
}

std::vector<std::string> Arguments::all(std::string_view name) const {
  return has(name) ? values_.find(name)->second : std::vector<std::string>{};
}

std::optional<std::uint64_t> Arguments::number(std::string_view name, std::uint64_t least,
                                               std::uint64_t most) const {
  if (!has(name)) return std::nullopt;
  const auto value = whole_number(*text(name));
  if (value && *value >= least && *value <= most) return value;
  throw UsageError(fmt::format("--{}: '{}' is not a whole number from {} to {}", name, *text(name),
                               least, most));
}

std::optional<double> Arguments::fraction(std::string_view name) const {
  if (!has(name)) return std::nullopt;
  const std::string given = *text(name);
  double value = -1;
  const auto parsed = std::from_chars(given.data(), given.data() + given.size(), value);
  if (parsed.ptr == given.data() + given.size() && value >= 0 && value <= 1) return value;
  throw UsageError(fmt::format("--{}: '{}' is not a number from 0 to 1", name, given));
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
  throw UsageError(fmt::format("--{}: '{}' is not ROWSxCOLUMNS, each from 1 to {}, as in 4x4", name,
                               given, kMaxSide));
}

std::size_t Arguments::place_among(std::string_view name,
                                   std::initializer_list<std::string_view> choices) const {
  const auto* const found = std::find(choices.begin(), choices.end(), *text(name));
  if (found != choices.end()) return found - choices.begin();
  throw UsageError(
      fmt::format("--{}: '{}' is not one of {}", name, *text(name), fmt::join(choices, ", ")));
}

void Arguments::require(std::string_view name) const {
  if (!has(name)) throw UsageError(fmt::format("--{} is required", name));
}

void Arguments::forbid_together(std::string_view one, std::string_view other) const {
  refuse_together(has(one) && has(other), one, other);
}

std::string flag_of_option(std::string_view name) {
  std::string flag = name == "output" ? "-o" : fmt::format("--{}", name);
  std::ranges::replace(flag, '_', '-');
  return flag;
}

std::optional<std::uint64_t> whole_number(std::string_view text) {
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

}  // namespace gridwalk
