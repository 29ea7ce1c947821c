#include "engine/records/record_parser.h"

#include "engine/records/csv/csv_parser.h"
#include "engine/records/json/json_parser.h"
#include "engine/records/text/text_parser.h"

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

struct RecordParser::Forms {
  explicit Forms(InputOptions given) : options(std::move(given)) {}

  // Kept out of line, so that a clean line does not pay for its stack frame.
  [[gnu::noinline]] const Record& parse(RawBatch& batch, const RecordSpan& span) {
    std::string_view source(batch.bytes.data() + span.offset, span.length);
    if (span.refused) {
      builder.start({}, nullptr);
      builder.fail(std::string(source));
      return builder.finish();
    }

    char* room = nullptr;
    if (span.length > kRewriteInPlaceBytes && batch.spans.size() == 1 && !options.keeps_text &&
        options.keep.empty() && span.offset + span.length == batch.bytes.size()) {
      source = make_room_for_slashes(batch, span);
      room = batch.bytes.data() + span.offset;
    }
    const FileLayout& layout = *batch.layout;
    builder.read_source(source, room, [&] { parse_form(source, layout); });
    if (&span == batch.spans.data()) builder.look_for_separators();
    if (const Doubt* doubt = builder.doubt()) doubt->warn(layout, span.line);
    return builder.finish();
  }

  void parse_form(std::string_view source, const FileLayout& layout) {
    if (layout.form == InputForm::kGrid) {
      const bool lacks_words = options.cells.has_words && !options.words_given;
      if (!text.parse_grid(source, layout.size) && lacks_words) builder.note(kWordUnderGrid);
    } else if (layout.form == InputForm::kCsv) {
      csv.parse(source, layout.columns);
    } else if (layout.form == InputForm::kJson || source.starts_with("{\"")) {
      json.parse(source);
    } else {
      text.parse_line(source, layout.size);
    }
  }

  InputOptions options;
  RecordBuilder builder{options.cells};
  TextParser text{builder, options};
  JsonParser json{builder, text, options};
  CsvParser csv{builder, json, options};
  // Only its board ever changes, which is all that a clean line costs.
  Record clean_line;
};

RecordParser::RecordParser(InputOptions options)
    : forms_(std::make_unique<Forms>(std::move(options))) {
  forms_->clean_line.plain = true;
}

RecordParser::RecordParser(RecordParser&&) noexcept = default;
RecordParser::~RecordParser() = default;

const Record& RecordParser::parse(RawBatch& batch, std::size_t i) {
  const RecordSpan& span = batch.spans[i];
  if (batch.layout->form == InputForm::kLines && !span.refused) {
    const std::string_view line(batch.bytes.data() + span.offset, span.length);
    Record& record = forms_->clean_line;
    if (is_plain_board(line, '!', record.size)) {
      // Not chained: reading back what was just stored stalls the CPU.
      record.source = line;
      record.board = line;
      return record;
    }
  }
  return forms_->parse(batch, span);
}

}  // namespace gridwalk
