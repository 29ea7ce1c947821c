// Finds where each record of one form begins and ends, without parsing it. A cutter borrows its
// stream and layout. One thread at a time.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "engine/input/raw_batch.h"
#include "engine/input/row_syntax.h"
#include "engine/input/text_stream.h"

namespace gridwalk {

struct Cut {
  std::string_view text;  // valid until the stream next reads
  std::uint64_t line = 0;
  bool refused = false;  // `text` says why, and the record itself is gone
};

class RecordCutter {
 public:
  RecordCutter(TextStream& text, const FileLayout& layout, const InputOptions& options)
      : text_(text), layout_(layout), syntax_(options) {}
  virtual ~RecordCutter() = default;

  // Consumes the next record, or returns false at the end. If the stream throws NotReady, the next
  // call starts that record again.
  bool next(Cut& cut) {
    return (text_.line_number() < layout_.first_line && cut_misfit(cut)) || cut_record(cut);
  }

  // All that a cutter remembers from one record to the next.
  virtual bool is_inside_array() const { return false; }
  virtual void set_inside_array(bool /*inside*/) {}

 protected:
  virtual bool cut_record(Cut& cut) = 0;

  // Consumes blank lines and comments, and returns the line after them, cut at kMaxRowBytes.
  std::optional<TextStream::Line> first_line_of_record();
  // Cuts that line as a record, reading the rest of it if it is not whole.
  bool cut_line(Cut& cut, TextStream::Line line);
  bool refuse(Cut& cut, std::uint64_t line, std::string why);

  TextStream& text() { return text_; }
  const FileLayout& layout() const { return layout_; }
  const RowSyntax& syntax() const { return syntax_; }

 private:
  bool cut_misfit(Cut& cut);

  TextStream& text_;
  const FileLayout& layout_;
  RowSyntax syntax_;
  std::string refusal_;
};

std::unique_ptr<RecordCutter> make_lines_cutter(TextStream&, const FileLayout&,
                                                const InputOptions&);
std::unique_ptr<RecordCutter> make_grid_cutter(TextStream&, const FileLayout&, const InputOptions&);
std::unique_ptr<RecordCutter> make_json_cutter(TextStream&, const FileLayout&, const InputOptions&);
std::unique_ptr<RecordCutter> make_csv_cutter(TextStream&, const FileLayout&, const InputOptions&);

}  // namespace gridwalk
