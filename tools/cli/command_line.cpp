#include "tools/cli/command_line.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/program_options.hpp>
#include <span>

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

// Boost would take a prefix of an option for the option, so that adding one could break a script.
Arguments parse_command_line(const Options& options, const std::vector<std::string>& words) {
  Arguments arguments;
  const po::options_description description = describe(options);
  const int style = po::command_line_style::unix_style & ~po::command_line_style::allow_guessing;
  try {
    for (std::span<const std::string> rest = words; !rest.empty();) {
      const std::size_t length = piece_length(rest, options);
      const std::vector<std::string> piece(rest.begin(), rest.begin() + length);
      rest = rest.subspan(length);
      for (const po::option& given :
           po::command_line_parser(piece).options(description).style(style).run().options) {
        std::string value = given.value.empty() ? "" : given.value.front();
        if (given.position_key < 0) {
          arguments.add(given.string_key, std::move(value));
        } else {
          arguments.add_operand(std::move(value));
        }
      }
    }
  } catch (const po::error& error) {
    throw UsageError(error.what());
  }
  for (const Option& option : options) {
    const std::vector<std::string> values = arguments.all(option.long_name());
    if (values.size() > 1 && !option.repeatable && !option.value.empty()) {
      throw UsageError(fmt::format("--{} is given more than once", option.long_name()));
    }
    for (const std::string& value : values) check_value(option, value);
  }
  return arguments;
}

std::string flag_of_option(std::string_view name) {
  std::string flag = name == "output" ? "-o" : fmt::format("--{}", name);
  std::ranges::replace(flag, '_', '-');
  return flag;
}

}  // namespace gridwalk
