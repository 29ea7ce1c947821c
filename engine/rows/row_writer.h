// Where rows become bytes, and what a user asks of that.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "engine/base/buffer.h"
#include "engine/records/value.h"
#include "engine/rows/schema.h"

namespace gridwalk {

// Made for one schema. All of a run's threads share it, and each appends to a buffer of its own.
class RowWriter {
 public:
  virtual ~RowWriter() = default;

  virtual std::string header() const { return {}; }
  virtual std::string footer() const { return {}; }

  // `row` has the schema's columns, and then those that it keeps.
  virtual void write(const Row& row, Buffer& out) const = 0;
  // One of another shape, such as a prompt or a summary. A member whose name is null is left out.
  virtual void write_other(const Row& row, Buffer& out) const { write(row, out); }
  // A bad record's index, id, error, file and line, and then what is kept. `key` is that of the
  // value at fault, if the error says.
  virtual void write_error(const Row& row, std::string_view /*key*/, Buffer& out) const {
    write_other(row, out);
  }
};

// kValues is for a library's caller, who gets just the fields that it names.
enum class Format { kJsonl, kCsv, kTsv, kText, kValues };
inline constexpr std::array<std::string_view, 5> kFormatNames{"jsonl", "csv", "tsv", "text", ""};

// What is to become of a command's rows.
struct Sink {
  Format format = Format::kJsonl;
  std::optional<std::string> fields{};  // names between commas
  bool has_colour = false;

  // One answer about them all, in place of a line for each.
  std::optional<std::uint64_t> top{};
  bool summary = false;
  bool word_counts = false;
  std::vector<KeptKey> by{};  // a summary is then one for each of their values

  // In place of the format's own writer.
  std::function<std::unique_ptr<RowWriter>(const Schema&)> make_writer{};

  bool is_table() const { return format == Format::kCsv || format == Format::kTsv; }

  std::unique_ptr<RowWriter> writer_for(const Schema& schema) const;
};

// As JSON: an object, or with '[' a list of its values.
void append_members(Buffer& out, const Row& row, char opener = '{');

// As JSON. A path is a list of [row,column] pairs, and cells' counts are a list of rows.
void append_path(Buffer& out, value::Path cells);
void append_paths(Buffer& out, value::Paths paths);
void append_paths(Buffer& out, const value::PackedPaths& paths);
void append_counts(Buffer& out, value::Counts counts);
void append_cell_counts(Buffer& out, value::CellCounts grid);

// As JSON, or with a space between them.
void append_words(Buffer& out, value::WordIds words, bool as_json);

}  // namespace gridwalk
