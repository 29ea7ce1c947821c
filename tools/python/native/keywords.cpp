#include "tools/python/native/keywords.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "engine/base/unicode.h"
#include "tools/python/native/long_call.h"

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
  if (option.value == "RxC") return "x";
  if (option.value == "a,b,c") return ",";
  return option.value == "I/N" || option.value == "ROWS" ? "/" : "";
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

}  // namespace

std::string keyword_of_option(std::string_view name) {
  if (name == "input_format") return "a list of rows";  // which settles what that option does
  std::string keyword(name == "dict" ? "word_list" : name);
  std::ranges::replace(keyword, '-', '_');
  return keyword;
}

Keywords::Keywords(Options options, const py::dict& given) : options_(std::move(options)) {
  for (const auto& [keyword, value] : given) {
    const Option& option = option_for(text_of(keyword));
    if (value.is_none()) continue;
    const bool is_plain = !option.names_file() && (is_text(value) || PyLong_Check(value.ptr()));
    add(option, is_plain
                    ? value
                    : py::handle(with_python("of_keyword", keyword, value, option.names_file())));
  }
}

const Option& Keywords::option_for(std::string_view keyword) const {
  std::vector<std::string> known;
  for (const Option& option : options_) {
    if (known.emplace_back(option_name(option.name)) == keyword) return option;
  }
  throw WrongType(fmt::format("there is no keyword '{}' here; choose from {}", shortened(keyword),
                              fmt::join(known, ", ")));
}

void Keywords::add(const Option& option, py::handle value) {
  if (option.names_file()) return add_file(option, value);
  if (option.value.empty()) {
    if (truth_of(option.name, value)) arguments_.add(option.name, "");
    return;
  }
  if (option.value == "true|false" && !is_text(value)) {
    return arguments_.add(option.name, truth_of(option.name, value) ? "true" : "false");
  }
  const bool has_parts = is_collection(value) && (option.repeatable || !joint_of(option).empty());
  if (!has_parts) return arguments_.add(option.name, scalar_text(option.name, value));
  std::vector<std::string> parts;
  for (const py::handle part : value) parts.push_back(scalar_text(option.name, part));
  if (!option.repeatable) parts = {fmt::to_string(fmt::join(parts, joint_of(option)))};
  for (std::string& part : parts) arguments_.add(option.name, std::move(part));
}

void Keywords::add_file(const Option& option, py::handle value) {
  const bool is_word_list = option.value == "FILE";
  if (PyBytes_Check(value.ptr())) {
    const std::string path(text_of(value));
    if (path.empty() || path.find('\0') != std::string::npos) {
      throw UsageError(option.name, excerpt(path) + " cannot be the name of a file");
    }
    return arguments_.add(option.name, path == "-" ? "./-" : path);  // never standard input
  }
  if (PyTuple_Check(value.ptr())) {
    const py::handle contents = PyTuple_GET_ITEM(value.ptr(), 0);
    if (PyBytes_Check(contents.ptr()))
      return arguments_.add_list(option.name, std::string(text_of(contents)));
    return arguments_.add_list(option.name, Arguments::Text{valid_text(option.name, contents)});
  }
  if (is_word_list && is_collection(value)) {
    return arguments_.add_list(option.name, words_in(option.name, value));
  }
  throw WrongType(option.name,
                  mismatch(is_word_list ? "a path or some words" : "a name or a path", value));
}

void Keywords::load(const std::function<void(const Arguments&)>& work) const try {
  run_long_call([&] { work(arguments_); });
} catch (const UsageError& error) {
  const std::string message = error.what();
  std::string_view blamed;
  std::size_t longest = 0;  // one file's name may be a part of another's
  for (const Option& option : options_) {
    const std::string keyword = option_name(option.name);
    if (message.starts_with(keyword + ":") || message.starts_with(keyword + " ")) throw;
    const std::string file = option.names_file() ? arguments_.text(option.name).value_or("") : "";
    if (file.size() <= longest || message.find(file) == std::string::npos) continue;
    blamed = option.name;
    longest = file.size();
  }
  if (blamed.empty()) throw;
  throw UsageError(blamed, message);
}

}  // namespace gridwalk::python
