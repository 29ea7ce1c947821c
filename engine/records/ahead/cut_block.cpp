#include "engine/records/ahead/cut_block.h"

#include <utility>

#include "engine/records/record/record_cutter.h"

namespace gridwalk {
namespace {

// Goes on until the stream throws.
void cut_runs(TextStream& text, const FileSurvey& survey, const InputOptions& options,
              CutBlock& block) {
  FileLayout layout = survey.layout;
  layout.first_line = layout.doubts_warned = 0;
  layout.is_trial = true;
  const std::unique_ptr<RecordCutter> cutter = make_cutter(text, layout, options);
  cutter->is_inside_array = survey.is_inside_array;
  for (Cut cut; cutter->next(cut);) {
    const bool is_in_doubt = std::exchange(layout.doubts_warned, 0) != 0;
    const bool was_inside = std::exchange(cutter->is_inside_array, survey.is_inside_array);
    if (cut.refused || is_in_doubt || was_inside != survey.is_inside_array ||
        text.pending().begin() - cut.text.end() > UINT16_MAX) {
      block.run_ends.push_back(block.spans.size());
    } else {
      add_span(block.spans, text.offset_of(cut.text.data()), cut.text.size(), cut.line).trail =
          text.pending().begin() - cut.text.end();
    }
    cutter->cut_ordinary_records(block.spans, text.place().offset, {SIZE_MAX, SIZE_MAX});
  }
}

}  // namespace

void cut_block(CutBlock& block, const FileSurvey& survey, const InputOptions& options) {
  block.spans.clear();
  block.run_ends.clear();
  const std::string_view bytes = block.bytes.view();
  const std::size_t begin = bytes.find('\n') + 1;
  if (!survey.is_utf8 || begin == 0) return;
  block.lines_end = bytes.rfind('\n') + 1;
  if (!needs_no_decoding(bytes.substr(begin, block.lines_end - begin))) return;

  block.bytes.truncate(block.lines_end);
  TextStream text(block.bytes, begin);
  try {
    cut_runs(text, survey, options, block);
  } catch (const NotReady&) {
    // The last record goes on in the next block, or may.
  }
  text.give_back(block.bytes);
  block.bytes.end_at(bytes.end());
  block.run_ends.push_back(block.spans.size());
}

}  // namespace gridwalk
