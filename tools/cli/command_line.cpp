// The words of a command line, parsed strictly.
#include <fmt/format.h>

#include <algorithm>
#include <boost/program_options.hpp>
#include <span>

#include "engine/base/errors.h"
#include "engine/base/unicode.h"
#include "tools/cli/command.h"

namespace gridwalk {
namespace {

namespace po = boost::program_options;

po::options_description describe(const Options& options) {
  po::options_description description;
  for (const Option& option : options.all()) {
    const std::string name =
        std::string(option.name) + (option.letter != 0 ? std::string{',', option.letter} : "");
    if (option.type == Option::Type::kSwitch) {
      description.add_options()(name.c_str(), "");
    } else if (option.type == Option::Type::kOptionalOutput) {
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
  if (is_path && value.empty() && option.type != Option::Type::kOptionalOutput)
    throw UsageError(fmt::format("--{} needs a name", option.name));
  if (!is_path && !is_valid_utf8(value)) {
    throw UsageError(fmt::format("the value of --{} is not UTF-8", option.name));
  }
}

// Short forms may be run together, and then the last takes the value.
bool may_await_value(std::string_view word, const Options& options) {
  return std::ranges::any_of(options.all(), [=](const Option& option) {
    if (option.type == Option::Type::kSwitch) return false;
    if (word.starts_with("--")) return word.substr(2) == option.name;
    return word.starts_with('-') && word.back() == option.letter;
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
std::vector<std::string> parse_command_line(const std::vector<std::string>& words,
                                            Options& options) {
  std::vector<std::string> operands;
  const po::options_description description = describe(options);
  const int style = po::command_line_style::unix_style & ~po::command_line_style::allow_guessing;
  try {
    for (std::span<const std::string> rest = words; !rest.empty();) {
      const std::size_t length = piece_length(rest, options);
      const std::vector<std::string> piece(rest.begin(), rest.begin() + length);
      rest = rest.subspan(length);
      for (const po::option& given :
           po::command_line_parser(piece).options(description).style(style).run().options) {
        (given.position_key < 0 ? options.find(given.string_key)->values : operands)
            .push_back(given.value.empty() ? "" : given.value.front());
      }
    }
  } catch (const po::unknown_option& error) {
    std::vector<std::string> flags;
    for (const Option& option : options.all()) {
      if (!option.group.empty()) flags.push_back(fmt::format("--{}", option.name));
    }
    const std::string typed = error.get_option_name();
    throw UsageError(error.what() + suggestion(typed.substr(0, typed.find('=')), flags));
  } catch (const po::error& error) {
    throw UsageError(error.what());
  }
  for (const Option& option : options.all()) {
    if (option.values.size() > 1 && option.type != Option::Type::kTexts &&
        option.type != Option::Type::kSwitch) {
      throw UsageError(fmt::format("--{} is given more than once", option.name));
    }
    for (const std::string& value : option.values) check_value(option, value);
  }
  return operands;
}

std::string flag_of_option(std::string_view name) {
  std::string flag = name == "output" ? "-o" : fmt::format("--{}", name);
  std::ranges::replace(flag, '_', '-');
  return flag;
}

}  // namespace gridwalk
