// Python's keyword arguments as the values of options.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "engine/base/unicode.h"
#include "tools/python/native/module.h"

namespace gridwalk::python {
namespace {

// Of a value that _values.of_keyword() gave.
bool is_collection(py::handle value) { return PyList_Check(value.ptr()); }

std::string valid_text(std::string_view name, py::handle value) {
  if (is_valid_utf8(text_of(value))) return std::string(text_of(value));
  throw UsageError(name, "the text is not valid UTF-8");
}

std::string scalar_text(std::string_view name, py::handle value) {
  if (is_text(value)) return valid_text(name, value);
  if (PyNumber_Check(value.ptr()) != 0 && !PyBool_Check(value.ptr()) && !is_collection(value)) {
    return py::str(value);
  }
  throw WrongType(name, mismatch("text or a number", value));
}

bool truth_of(std::string_view name, py::handle value) {
  if (PyNumber_Check(value.ptr()) != 0 && !is_text(value) && !is_collection(value)) {
    return value.cast<bool>();
  }
  throw WrongType(name, mismatch("True or False", value));
}

// What the program's users write between the parts of a value, if it has parts.
std::string_view joint_of(const Option& option) {
  using enum Option::Type;
  if (option.type == kShard || option.type == kRows) return "/";
  return option.type == kSize ? "x" : option.type == kNames ? "," : "";
}

// Blanks are cut, so that a file's lines will do.
std::vector<std::string> words_in(std::string_view name, py::handle iterable) {
  std::vector<std::string> words;
  for (const py::handle item : iterable) {
    handle_signals();
    if (!is_text(item) || !is_valid_utf8(text_of(item))) {
      const std::string place = fmt::format("{}[{}]", option_name(name), words.size());
      if (is_text(item)) throw UsageError(place, "the text is not valid UTF-8");
      throw WrongType(place, mismatch("a word", item));
    }
    words.emplace_back(without_blanks(text_of(item)));
  }
  return words;
}

Option& option_for(std::string_view keyword, Options& options) {
  std::vector<std::string> known;
  for (Option& option : options.all()) {
    if (known.emplace_back(option_name(option.name)) == keyword) return option;
  }
  throw WrongType(fmt::format("there is no keyword '{}' here; choose from {}{}", shortened(keyword),
                              fmt::join(known, ", "), suggestion(keyword, known)));
}

void give_values(Option& option, py::handle value) {
  if (option.type == Option::Type::kSwitch) {
    if (truth_of(option.name, value)) option.values.emplace_back();
  } else if (std::ranges::count(option.choices, "true") > 0 && !is_text(value)) {
    option.values = {truth_of(option.name, value) ? "true" : "false"};
  } else if (is_collection(value) &&
             (option.type == Option::Type::kTexts || !joint_of(option).empty())) {
    for (const py::handle part : value) option.values.push_back(scalar_text(option.name, part));
    if (!joint_of(option).empty())
      option.values = {fmt::to_string(fmt::join(option.values, joint_of(option)))};
  } else {
    option.values = {scalar_text(option.name, value)};
  }
}

// A path is bytes, an open file a tuple of its contents, a game its solver, and any other iterable
// a list.
void give_file(Option& option, py::handle value) {
  if (PyBytes_Check(value.ptr())) {
    const std::string path(text_of(value));
    if (path.empty() || path.find('\0') != std::string::npos)
      throw UsageError(option.name, excerpt(path) + " cannot be the name of a file");
    option.values = {path == "-" ? "./-" : path};  // never standard input
    return;
  }
  option.values = {"<" + option_name(option.name) + ">"};
  option.apply();
  ListSource& source = **option.file;
  if (PyTuple_Check(value.ptr())) {
    const py::handle contents = PyTuple_GET_ITEM(value.ptr(), 0);
    const bool is_decoded = !PyBytes_Check(contents.ptr());
    const auto bytes = std::make_shared<std::string>(is_decoded ? valid_text(option.name, contents)
                                                                : std::string(text_of(contents)));
    source = {{source.name, *bytes, is_decoded ? "UTF-8" : "", source.option, bytes}};
  } else if (option.game != nullptr && game_in(value)) {
    *option.game = game_in(value);
  } else if (option.type == Option::Type::kWordList && is_collection(value)) {
    const auto words = std::make_shared<std::vector<std::string>>(words_in(option.name, value));
    source = {{source.name, {}, "", source.option, words}, *words};
  } else {
    throw WrongType(option.name,
                    mismatch(option.type == Option::Type::kWordList     ? "a path or some words"
                             : option.type == Option::Type::kNameOrFile ? "a name or a path"
                                                                        : "a path or an open file",
                             value));
  }
}

}  // namespace

void apply_keywords(const py::dict& keywords, Options& options) {
  for (const auto& [keyword, given] : keywords) {
    Option& option = option_for(text_of(keyword), options);
    if (given.is_none()) continue;
    const bool is_plain = !option.names_file() && (is_text(given) || PyLong_Check(given.ptr()));
    const py::object value = is_plain
                                 ? py::reinterpret_borrow<py::object>(given)
                                 : with_python("of_keyword", keyword, given, option.names_file());
    option.names_file() ? give_file(option, value) : give_values(option, value);
  }
  options.apply();
}

}  // namespace gridwalk::python
