// Packs rows for a ColumnBatch.
#include <cstring>

#include "engine/base/unicode.h"
#include "engine/records/json/json_text.h"
#include "engine/records/record_view.h"
#include "engine/rows/column_batch.h"
#include "engine/rows/packed_value.h"

namespace gridwalk {
namespace {

template <typename Number>
char* put(char* next, Number number) {
  std::memcpy(next, &number, sizeof number);
  return next + sizeof number;
}

template <typename Number>
void put(Buffer& out, Number number) {
  out.end_at(put(out.room(sizeof number), number));
}

void put_end(Buffer& out, std::size_t end) { put(out, static_cast<PackedEnd>(end)); }

void pack_text(std::string_view text, Buffer& out) {
  put_end(out, text.size());
  out.append(text);
}

// They are most of the bytes. A short one is copied with its whole slot.
void pack_words(value::WordIds words, Buffer& out) {
  const std::size_t count = words.ids.size();
  const BriefStrings::Slot* const slots = words.spellings->slots();
  put_end(out, count);
  const std::size_t ends = out.size();
  const std::size_t start = ends + count * sizeof(PackedEnd);
  const std::size_t most_bytes = count * (sizeof(PackedEnd) + sizeof(BriefStrings::Slot));
  char* next_end = out.room(most_bytes);
  char* text = out.data() + start;
  std::size_t length = 0;
#pragma GCC unroll 4
  for (const std::uint32_t id : words.ids) {
    if (slots[id].has_all()) [[likely]] {
      const std::size_t size = slots[id].size;
      std::memcpy(text + length, &slots[id], sizeof(BriefStrings::Slot));
      length += size;
    } else {
      const std::string_view word = (*words.spellings)[id];
      const std::ptrdiff_t done = next_end - out.data();
      out.end_at(text + length);
      length += word.copy(out.room(word.size() + most_bytes), word.size());
      text = out.data() + start;
      next_end = out.data() + done;
    }
    next_end = put(next_end, static_cast<PackedEnd>(length));
  }
  out.end_at(text + length);
}

void pack_texts(std::span<const std::string> texts, Buffer& out) {
  put_end(out, texts.size());
  for (std::size_t end = 0; const std::string& text : texts) put_end(out, end += text.size());
  for (const std::string& text : texts) out.append(text);
}

void put_even_ends(std::size_t count, std::size_t each, Buffer& out) {
  char* next = out.room(count * sizeof(PackedEnd));
  for (std::size_t i = 1; i <= count; ++i) next = put(next, static_cast<PackedEnd>(i * each));
  out.end_at(next);
}

void put_cells(value::Path path, Buffer& out) {
  static_assert(sizeof(Cell) == 2 * sizeof(std::int32_t));
  out.append({reinterpret_cast<const char*>(path.data()), path.size_bytes()});
}

void pack_path(value::Path path, Buffer& out) {
  put_end(out, path.size());
  put_even_ends(path.size(), 2, out);
  put_cells(path, out);
}

void pack_paths(const value::PackedPaths& paths, Buffer& out) {
  put_end(out, paths.packed.size());
  std::size_t cells = 0;
  for (std::size_t i = 0; i < paths.packed.size(); ++i) {
    const PackedPath path = paths.packed[i];
    put_end(out, cells += path.finished() ? path.moves() + 1 : paths.traced->at(i).size());
  }
  put_even_ends(cells, 2, out);
  for (std::size_t i = 0; i < paths.packed.size(); ++i) {
    if (!paths.packed[i].finished()) {
      put_cells(paths.traced->at(i), out);
      continue;
    }
    char* next = out.room((PackedPath::kMostMoves + 1) * sizeof(Cell));
    paths.packed[i].for_each_cell([&](Cell cell) { next = put(next, cell); });
    out.end_at(next);
  }
}

void pack_counts(value::Counts counts, Buffer& out) {
  put_end(out, counts.size());
  out.append({reinterpret_cast<const char*>(counts.data()), counts.size_bytes()});
}

void pack_cell_counts(value::CellCounts grid, Buffer& out) {
  put_end(out, grid.size.rows);
  put_even_ends(grid.size.rows, grid.size.cols, out);
  out.append({reinterpret_cast<const char*>(grid.counts.data()), grid.counts.size_bytes()});
}

void pack_histogram(const Value& given, Buffer& out) {
  const RecordView pairs(given);
  put_end(out, pairs.members().size());
  put_even_ends(pairs.members().size(), 2, out);
  for (const Member& pair : pairs.members()) {
    const RecordView numbers(pair.value);
    for (const Member& number : numbers.members()) put(out, number.value.number().value_or(0));
  }
}

void pack_list(const Value& given, Buffer& out) {
  if (const auto* const words = given.as<value::WordIds>()) return pack_words(*words, out);
  if (const auto* const list = given.as<value::Texts>()) return pack_texts(list->texts, out);
  if (const auto* const path = given.as<value::Path>()) return pack_path(*path, out);
  if (const auto* const paths = given.as<value::PackedPaths>()) return pack_paths(*paths, out);
  if (const auto* const counts = given.as<value::Counts>()) return pack_counts(*counts, out);
  if (const auto* const grid = given.as<value::CellCounts>()) return pack_cell_counts(*grid, out);
  pack_histogram(given, out);
}

void pack_as_text(const Value& given, Buffer& out) {
  const auto* const board = given.as<value::Board>();
  if (board != nullptr && board->needs_no_escape && board->size.rows > 1)
    return pack_text(board->rows, out);
  if (const auto* const writer = given.as<value::BoardWriter>();
      writer != nullptr && writer->size.rows > 1) {
    const std::size_t length = GridView{nullptr, writer->size}.length();
    put_end(out, length);
    char* const rows = out.room(length);
    writer->write(writer->solver, rows);
    return out.end_at(rows + length);
  }
  if (given.opener() != 0) {
    Buffer json;
    append_members(json, RecordView(given), given.opener());
    return pack_text(json.view(), out);
  }
  if (const auto* const text = given.as<std::string_view>();
      text != nullptr && is_valid_utf8(*text))
    return pack_text(*text, out);
  // A file's name, or a value that is kept, may be any bytes.
  const std::string text = given.text();
  pack_text(is_valid_utf8(text) ? text : as_valid_text(text), out);
}

void pack_members(const std::vector<Column>& columns, const Row& row, Buffer& out);

void pack(const Column& column, const Value& given, Buffer& out) {
  const bool is_valid = given.is_present() && !given.is_null();
  out.append(static_cast<char>(is_valid));
  if (!is_valid) return;
  if (column.type.depth > 0) return pack_list(given, out);
  switch (column.type.item) {
    case FieldType::Item::kText:
      return pack_as_text(given, out);
    case FieldType::Item::kBoolean:
      return out.append(static_cast<char>(given.boolean() == true));
    case FieldType::Item::kReal:
      return put(out, given.real().value_or(0));
    case FieldType::Item::kObject:
      return pack_members(column.members, **given.as<const Row*>(), out);
    default:
      return put(out, given.number().value_or(0));
  }
}

// Members are mostly in the order of the columns, so each search starts after the last.
void pack_members(const std::vector<Column>& columns, const Row& row, Buffer& out) {
  const std::span<const Member> members = row.members();
  auto next = members.begin();
  for (const Column& column : columns) {
    const auto is_its = [&](const Member& member) {
      // Most names are of one length, and their first letters spare a call.
      return member.name.size() == column.name.size() && !member.name.empty() &&
             member.name[0] == column.name[0] && member.name == column.name;
    };
    const auto found =
        next != members.end() && is_its(*next) ? next : std::ranges::find_if(members, is_its);
    if (found != members.end()) next = found + 1;
    found != members.end() ? pack(column, found->value, out) : out.append('\0');
  }
}

class RowPacker final : public RowWriter {
 public:
  explicit RowPacker(const std::vector<Column>& columns) : columns_(columns) {}

  void write(const Row& row, Buffer& out) const override { pack_members(columns_, row, out); }

 private:
  const std::vector<Column>& columns_;
};

}  // namespace

std::unique_ptr<RowWriter> row_packer(const std::vector<Column>& columns) {
  return std::make_unique<RowPacker>(columns);
}

}  // namespace gridwalk
