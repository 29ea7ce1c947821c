// A Python caller's boards, as a solver takes them.
#include <fmt/format.h>

#include "core/utf8.h"
#include "engine/base/unicode.h"
#include "engine/records/json/json_text.h"
#include "tools/options/invocation.h"
#include "tools/python/native/module.h"

namespace gridwalk::python {
namespace {

constexpr int kRowsAndCells = 2;

bool is_list(py::handle object) {
  return PyList_Check(object.ptr()) || PyTuple_Check(object.ptr());
}

// NumPy's arrays and numbers become Python's.
py::object plain(py::handle object) {
  const bool is_plain = is_text(object) || is_list(object) || PyLong_Check(object.ptr());
  return is_plain ? py::reinterpret_borrow<py::object>(object) : with_python("plain", object);
}

// A digit, or from a space up the code of a character.
std::string cell_of_number(py::handle number) {
  constexpr char32_t kFirstSurrogate = 0xd800;
  int overflow = 0;
  const long value = PyLong_AsLongAndOverflow(number.ptr(), &overflow);
  if (value >= 0 && value <= 9) return std::to_string(value);
  if (value < ' ' || value >= kFirstSurrogate) {
    throw UsageError(std::string(py::str(number)) + " is neither a digit nor a character's code");
  }
  std::string cell;
  append_code_point(cell, static_cast<char32_t>(value));
  return json_string(cell);
}

// Rows with blanks or line ends in them are the lines of a grid, as splitlines() leaves them.
bool append_as_grid(std::string& grid, py::handle rows) {
  const auto is_line = [](py::handle row) {
    const std::string_view text = text_of(row);
    if (text.size() > 1 && text.find_first_of(" ,;\t\r\n") != std::string::npos) return true;
    return is_valid_utf8(text) && count_code_points(text) > 1 && with_plain_blanks(text) != text;
  };
  if (!is_list(rows) || !std::all_of(rows.begin(), rows.end(), is_text) ||
      std::none_of(rows.begin(), rows.end(), is_line)) {
    return false;
  }
  for (const py::handle row : rows) {
    grid.append(text_of(row)).append(text_of(row).ends_with('\n') ? "" : "\n");
  }
  return true;
}

// The reader of JSON knows every way that lists can hold a board.
void append_as_json(std::string& json, py::handle given, int depth) {
  const py::object part = plain(given);
  if (is_text(part)) {
    if (!is_valid_utf8(text_of(part))) throw UsageError("the text is not valid UTF-8");
    json += json_string(text_of(part));
  } else if (is_list(part) && depth < kRowsAndCells) {
    handle_signals();
    json += '[';
    for (const py::handle item : part) {
      if (json.back() != '[') json += ',';
      append_as_json(json, item, depth + 1);
    }
    json += ']';
  } else if (PyLong_Check(part.ptr()) && depth > 0) {
    json += cell_of_number(part);
  } else {
    constexpr std::array kExpected{"text, a list of rows or a list of lists of cells",
                                   "a row of text or of cells", "a cell of text or a digit"};
    throw WrongType(mismatch(kExpected.at(depth), part));
  }
}

void append_marks(std::string& marks, py::handle given, int depth) {
  const py::object part = plain(given);
  if (is_text(part)) {
    std::ranges::copy_if(text_of(part), std::back_inserter(marks),
                         [](unsigned char mark) { return mark > ' '; });
  } else if (is_list(part) && depth < kRowsAndCells) {
    for (const py::handle item : part) {
      append_marks(marks, item, depth + 1);
      if (depth == 0) marks += '/';
    }
  } else {
    throw WrongType(mismatch("marks in the shape of the board", part));
  }
}

template <typename Place, typename Work>
void naming_place(const Place& place, const Work& work) try {
  work();
} catch (const WrongType& error) {
  throw WrongType(place(), error.what());
} catch (const UsageError& error) {
  throw UsageError(place(), error.what());
}

}  // namespace

Boards::Boards(const py::list& boards, std::optional<std::size_t> first, const py::dict& keywords)
    : first_(first) {
  lists_.push_back(boards);
  if (!keywords.empty()) {
    Invocation call;
    call.add_input_options();
    call.add_machine_options();
    apply_keywords(keywords, call.options);
    size_ = call.source.input.size;
    threads_ = call.machine.threads.value_or(kEveryCpu);
  }
  boards_.reserve(boards.size());
  for (const py::handle board : boards) {
    if (is_text(board)) {
      boards_.push_back({text_of(board), BoardForm::kTyped});
      continue;
    }
    if (py::type::handle_of(board).is(py::type::handle_of<JsonRecord>())) {
      boards_.push_back({board.cast<const JsonRecord&>().text, BoardForm::kJson});
      continue;
    }
    std::string& text = rewritten_.emplace_back();
    const py::object rows = plain(board);
    const bool is_grid = append_as_grid(text, rows);
    if (!is_grid) {
      naming_place([&] { return place("board", size()); }, [&] { append_as_json(text, rows, 0); });
    }
    boards_.push_back({text, is_grid ? BoardForm::kRows : BoardForm::kJson});
  }
}

void Boards::add_words(const py::list& words) {
  lists_.push_back(words);
  for (std::size_t i = 0; i < size(); ++i) {
    const py::object word = words[i];
    if (!is_text(word)) throw WrongType(place("word", i), mismatch("text", word));
    // No cell is a line end, so one can only be left from a file.
    const std::string_view text = text_of(word);
    if (!is_valid_utf8(words_.emplace_back(text.substr(0, text.find_last_not_of("\r\n") + 1)))) {
      throw UsageError(place("word", i), "the text is not valid UTF-8");
    }
  }
}

void Boards::add_bonuses(const py::list& bonuses) {
  for (std::size_t i = 0; i < size(); ++i) {
    const py::object bonus = bonuses[i];
    std::string& marks = rewritten_.emplace_back();
    if (!bonus.is_none()) {
      naming_place([&] { return place("bonus", i); }, [&] { append_marks(marks, bonus, 0); });
    }
    bonuses_.emplace_back(marks);
  }
}

std::string Boards::place(std::string_view argument, std::size_t i) const {
  if (!first_) return std::string(argument);
  return fmt::format("{}{}[{}]", argument, argument.ends_with('s') ? "es" : "s", *first_ + i);
}

void bind_boards(py::module_& module) {
  py::class_<JsonRecord>(module, "JsonRecord").def(py::init<std::string>());
  py::class_<Boards>(module, "Boards")
      .def(py::init<const py::list&, std::optional<std::size_t>, const py::dict&>())
      .def("__len__", &Boards::size)
      .def("add_words", &Boards::add_words)
      .def("add_bonuses", &Boards::add_bonuses);
}

}  // namespace gridwalk::python
