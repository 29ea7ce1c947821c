// Python's sink. Workers have no GIL, so they copy each row's values to a buffer, with a byte for
// the type of each. The caller's thread then makes objects of those.
#include <cmath>
#include <span>

#include "engine/records/record_view.h"
#include "tools/python/native/module.h"

namespace gridwalk::python {
namespace {

enum class Tag : char {
  kNone,
  kTruth,
  kWhole,
  kReal,
  kDigits,
  kText,
  kList,
  kDict,
  kWordIds,
  kPath,
  kBadRecord
};

template <typename Plain>
Plain take(std::string_view& bytes) {
  Plain plain{};
  const std::size_t size = std::span(&plain, 1).size_bytes();
  bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(&plain), size));
  return plain;
}

std::string_view take_text(std::string_view& bytes) {
  const auto size = take<std::size_t>(bytes);
  return std::exchange(bytes, bytes.substr(size)).substr(0, size);
}

struct ValueCopy {
  Buffer& out;
  bool words_by_id;

  template <typename... Plain>
  void put(const Plain&... plain) const {
    (out.append({reinterpret_cast<const char*>(&plain), sizeof plain}), ...);
  }
  void put_text(std::string_view text) const {
    put(text.size());
    out.append(text);
  }
  template <typename Item>
  void put_items(std::span<const Item> items) const {
    put(items.size());
    out.append({reinterpret_cast<const char*>(items.data()), items.size_bytes()});
  }
  void list(const auto& items, const auto& copy_item) const {
    put(Tag::kList, items.size());
    for (const auto& item : items) copy_item(item);
  }

  void operator()(value::Absent /*unused*/) const { put(Tag::kNone); }
  void operator()(value::Null /*unused*/) const { put(Tag::kNone); }
  void operator()(value::Broken /*unused*/) const { put(Tag::kNone); }
  void operator()(bool truth) const { put(Tag::kTruth, truth); }
  void operator()(std::uint64_t number) const { put(Tag::kWhole, number); }
  // One that the program writes with no point is an int.
  void operator()(double number) const {
    const bool is_whole = number >= 0 && number < 0x1p53 && number == std::floor(number);
    is_whole ? put(Tag::kWhole, static_cast<std::uint64_t>(number)) : put(Tag::kReal, number);
  }
  void operator()(std::string_view text) const {
    put(Tag::kText);
    put_text(text);
  }
  void operator()(value::Json json) const {
    const RecordView nested{Value(json)};
    if (json.text.starts_with('{')) return (*this)(&nested);
    if (json.text.starts_with('['))
      return list(nested.members(), [this](const Member& item) { item.value.visit(*this); });
    put(json.text.starts_with('"') ? Tag::kText : Tag::kDigits);
    put_text(Value(json).text());
  }
  void operator()(const value::Board& board) const { (*this)(Value(board).text()); }
  void operator()(const value::BoardWriter& board) const { (*this)(Value(board).text()); }
  void operator()(value::WordIds words) const {
    if (!words_by_id)
      return list(words.ids, [&](std::uint32_t id) { (*this)((*words.spellings)[id]); });
    put(Tag::kWordIds, reinterpret_cast<std::uintptr_t>(words.spellings));
    put_items(words.ids);
  }
  void operator()(value::Texts texts) const {
    list(texts.texts, [this](std::string_view text) { (*this)(text); });
  }
  void operator()(value::Path path) const {
    put(Tag::kPath);
    put_items(path);
  }
  void operator()(value::Paths paths) const {
    list(paths, [this](value::Path path) { (*this)(path); });
  }
  void operator()(const value::PackedPaths& paths) const {
    list(Value(paths).paths().value_or(Listed<CellPath>()),
         [this](const auto& path) { (*this)(value::Path(*path)); });
  }
  void operator()(value::Counts counts) const {
    list(counts, [this](std::uint64_t count) { (*this)(count); });
  }
  void operator()(value::CellCounts grid) const {
    put(Tag::kList, static_cast<std::size_t>(grid.size.rows));
    for (std::size_t first = 0; first < grid.counts.size(); first += grid.size.cols)
      (*this)(grid.counts.subspan(first, grid.size.cols));
  }
  void operator()(const Row* row) const {
    const auto is_there = [](const Member& member) {
      return member.name.data() != nullptr && member.value.is_present();
    };
    put(Tag::kDict, static_cast<std::size_t>(std::ranges::count_if(row->members(), is_there)));
    for (const Member& member : row->members()) {
      if (!is_there(member)) continue;
      put_text(member.name);
      member.value.visit(*this);
    }
  }
};

class RowCopier final : public RowWriter {
  void write(const Row& row, Buffer& out) const override { copy_row(row, false, out); }
  void write_error(const Row& row, std::string_view key, Buffer& out) const override {
    const ValueCopy copy{out, false};
    copy.put(Tag::kBadRecord);
    copy.put_text(key);
    copy(&row);
  }
};

py::object made(PyObject* object) {
  if (object == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::object>(object);
}

// A file's name may be any bytes.
py::object text_object(std::string_view text) {
  return made(PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace"));
}

py::object read_list(std::string_view& bytes, const auto& read_item) {
  py::list list(take<std::size_t>(bytes));
  for (std::size_t i = 0; i < list.size(); ++i)
    PyList_SET_ITEM(list.ptr(), i, read_item().release().ptr());
  return list;
}

}  // namespace

void copy_row(const Row& row, bool words_by_id, Buffer& out) { ValueCopy{out, words_by_id}(&row); }

std::unique_ptr<RowWriter> row_copier(const Schema& /*schema*/) {
  return std::make_unique<RowCopier>();
}

py::list RowReader::read_all(std::string_view rows) {
  py::list all;
  while (!rows.empty()) {
    handle_signals();
    all.append(read(rows));
  }
  return all;
}

py::object RowReader::read(std::string_view& rows) {
  switch (take<Tag>(rows)) {
    case Tag::kNone:
      return py::none();
    case Tag::kTruth:
      return py::bool_(take<bool>(rows));
    case Tag::kWhole:
      return py::int_(take<std::uint64_t>(rows));
    case Tag::kReal:
      return py::float_(take<double>(rows));
    case Tag::kDigits: {
      const std::string_view digits = take_text(rows);
      const bool is_whole = digits.find_first_of(".eE") == std::string_view::npos;
      return made(is_whole ? PyNumber_Long(text_object(digits).ptr())
                           : PyNumber_Float(text_object(digits).ptr()));
    }
    case Tag::kText:
      return text_object(take_text(rows));
    case Tag::kList:
      return read_list(rows, [&] { return read(rows); });
    case Tag::kDict:
      return read_dict(rows);
    case Tag::kWordIds:
      return read_words(rows);
    case Tag::kPath:
      return read_list(rows, [&] { return read_cell(rows); });
    case Tag::kBadRecord:
      break;
  }
  const std::string_view key = take_text(rows);
  if (!key_at_fault) key_at_fault = key;
  return read(rows);
}

py::object RowReader::read_dict(std::string_view& bytes) {
  py::dict dict;
  for (auto left = take<std::size_t>(bytes); left > 0; --left) {
    PyObject* key = text_object(take_text(bytes)).release().ptr();
    PyUnicode_InternInPlace(&key);
    const py::object name = made(key);
    dict[name] = read(bytes);
  }
  return dict;
}

py::object RowReader::read_words(std::string_view& bytes) {
  const BriefStrings& spellings = *take<const BriefStrings*>(bytes);
  words_.resize(spellings.size());
  return read_list(bytes, [&] {
    const auto id = take<std::uint32_t>(bytes);
    if (!words_[id]) words_[id] = text_object(spellings[id]);
    return words_[id];
  });
}

// A board's paths have thousands of cells, and few different ones. The table is never freed, since
// the interpreter is gone by the time that it would be.
py::object RowReader::read_cell(std::string_view& bytes) const {
  constexpr int kSharedSide = 32;
  static py::handle shared[kSharedSide][kSharedSide];
  const auto [row, col] = take<Cell>(bytes);
  if (row >= kSharedSide || col >= kSharedSide)
    return for_results_ ? py::object(py::make_tuple(row, col)) : py::list(py::make_tuple(row, col));
  if (!shared[row][col]) shared[row][col] = py::make_tuple(row, col).release();
  return for_results_ ? py::reinterpret_borrow<py::object>(shared[row][col])
                      : made(PySequence_List(shared[row][col].ptr()));
}

}  // namespace gridwalk::python
