#include "engine/records/record_parser.h"

namespace gridwalk {
namespace {

// Moves the batch's only record up by a byte for each row it could have, so that a board built
// where the record began never catches up with the text still to be read.
std::string_view make_room_for_slashes(RawBatch& batch, const RecordSpan& span) {
  batch.bytes.end_at(batch.bytes.room(kMaxSide) + kMaxSide);
  char* const begin = batch.bytes.data() + span.offset;
  std::memmove(begin + kMaxSide, begin, span.length);
  return {begin + kMaxSide, span.length};
}

}  // namespace

const Record& RecordParser::parse_span(RawBatch& batch, const RecordSpan& span) {
  std::string_view source(batch.bytes.data() + span.offset, span.length);
  if (span.refused) {
    builder_.start({}, nullptr);
    builder_.fail(std::string(source));
    return builder_.finish();
  }

  char* room = nullptr;
  if (span.length > kRewriteInPlaceBytes && batch.spans.size() == 1 && !options_.keeps_text &&
      options_.keep.empty() && span.offset + span.length == batch.bytes.size()) {
    source = make_room_for_slashes(batch, span);
    room = batch.bytes.data() + span.offset;
  }
  const FileLayout& layout = *batch.layout;
  builder_.read_source(source, room, [&] { parse_form(source, layout); });
  if (&span == batch.spans.data()) builder_.look_for_separators();
  if (const Doubt* doubt = builder_.doubt()) doubt->warn(layout, span.line);
  return builder_.finish();
}

void RecordParser::parse_form(std::string_view source, const FileLayout& layout) {
  if (layout.form == InputForm::kGrid) {
    const bool lacks_words = options_.cells.has_words && !options_.words_given;
    if (!text_parser_.parse_grid(source, layout.size) && lacks_words) builder_.note(kWordUnderGrid);
  } else if (layout.form == InputForm::kCsv) {
    csv_parser_.parse(source, layout.columns);
  } else if (layout.form == InputForm::kJson || source.starts_with("{\"")) {
    json_parser_.parse(source);
  } else {
    text_parser_.parse_line(source, layout.size);
  }
}

const Record& RecordParser::parse(RawBatch& batch, std::size_t i) {
  const RecordSpan& span = batch.spans[i];
  if (batch.layout->form == InputForm::kLines && !span.refused) {
    const std::string_view line(batch.bytes.data() + span.offset, span.length);
    Record& record = clean_line_;
    if (is_plain_board(line, '!', record.size)) {
      // Not chained: reading back what was just stored stalls the CPU.
      record.source = line;
      record.board = line;
      return record;
    }
  }
  return parse_span(batch, span);
}

}  // namespace gridwalk
