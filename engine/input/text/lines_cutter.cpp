// Cuts the lines form: a record is a line.
#include "engine/base/byte_scan.h"
#include "engine/input/record/record_cutter.h"

namespace gridwalk {
namespace {

class LinesCutter final : public RecordCutter {
 public:
  using RecordCutter::RecordCutter;

  void move_ordinary_records(RawBatch& batch, BatchRoom room) override {
    move_lines(batch, room, [this](const char* line, const char* end) -> const char* {
      if (*line == '\n' || !syntax().is_cell_byte(*line) || syntax().is_comment({line, 1}) ||
          *line == '`')
        return nullptr;
      const char* last = find_line_end(line, end) - 1;
      if (*last == '\r') [[unlikely]]
        --last;
      return syntax().is_cell_byte(*last) ? last + 1 : nullptr;
    });
  }

 private:
  bool cut_record(Cut& cut) override {
    const auto line = first_line_of_record();
    return line && cut_line(cut, *line);
  }
};

}  // namespace

std::unique_ptr<RecordCutter> make_lines_cutter(TextStream& text, const FileLayout& layout,
                                                const InputOptions& options) {
  return std::make_unique<LinesCutter>(text, layout, options);
}

}  // namespace gridwalk
