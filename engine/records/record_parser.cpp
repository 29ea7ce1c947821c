#include "engine/records/record_parser.h"

#include "engine/base/unicode.h"
#include "engine/records/record/cells.h"
#include "engine/records/record/record_cutter.h"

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

const Record& RecordParser::parse_any(RawBatch& batch, std::size_t i) {
  const RawRecord raw = batch[i];
  std::string_view source = raw.text;
  if (raw.refused) {
    builder_.start({}, nullptr);
    builder_.fail(std::string(source));
    return builder_.finish();
  }

  char* room = nullptr;
  if (source.size() > kRewriteInPlaceBytes && batch.size() == 1 && !options_.keeps_text &&
      options_.keep.empty() && source.end() == batch.bytes.view().end()) {
    source = make_room_for_slashes(batch, batch.spans.front());
    room = batch.bytes.data() + batch.spans.front().offset;
  }
  const FileLayout& layout = *batch.layout;
  builder_.read_source(source, room, [&] { parse_form(source, layout); });
  if (i == 0) builder_.look_for_separators();
  if (const Doubt* doubt = builder_.doubt()) doubt->warn(layout, raw.line);
  return builder_.finish();
}

void RecordParser::parse_form(std::string_view source, const FileLayout& layout) {
  if (layout.form == InputForm::kGrid) {
    const bool lacks_words = options_.cells.has_words && !options_.words_given;
    if (!text_parser_.parse_grid(source, layout.size) && lacks_words) builder_.note(kWordUnderGrid);
  } else if (layout.form == InputForm::kCsv) {
    parse_csv(source, layout.columns);
  } else if (layout.form == InputForm::kJson || source.starts_with("{\"")) {
    json_parser_.parse(source);
  } else {
    text_parser_.parse_line(source, layout.size);
  }
}

const Record& RecordParser::parse(RawBatch& batch, std::size_t i) {
  const auto [line, number, refused] = batch[i];
  if (batch.layout->form == InputForm::kLines && !refused) {
    Record& record = clean_line_;
    if (is_plain_board(line, '!', record.size)) {
      // Not chained: reading back what was just stored stalls the CPU.
      record.source = line;
      record.board = line;
      return record;
    }
  }
  return parse_any(batch, i);
}

bool RecordParser::parse_csv(std::string_view text, const CsvColumns& columns) {
  // Each value lasts until the next is taken.
  const auto value_in = [this](std::size_t column) {
    return column < fields_.size() ? fields_[column].value(unquoted_) : std::string_view();
  };
  const CsvSplit split = split_csv(text, columns.delimiter, fields_);
  if (const std::string_view id = value_in(columns.id); !id.empty()) builder_.set_id_text(id);
  if (std::string fault = fault_of_fields(split, fields_, columns, columns.board + 1);
      !fault.empty()) {
    return builder_.fail(std::move(fault));
  }

  if (options_.cells.has_bonus) builder_.set_bonus(value_in(columns.bonus));
  if (options_.cells.has_words && columns.word < fields_.size()) {
    const std::string_view word = value_in(columns.word);
    if (word.starts_with("['") || word.starts_with("[\""))
      return builder_.fail("the word is a list; give several words in JSON, or a row for each");
    if (!word.empty()) builder_.add_word(word);
  }
  // The board comes last, because a large one is built over the other fields.
  const std::string_view board = value_in(columns.board);
  if (is_error_line(fields_, columns) || (board.empty() && !options_.cells.may_be_empty))
    return builder_.fail("the record has no board");
  if (is_missing_value(board, /*also_in_lower_case=*/true)) return builder_.fail_as_missing(board);
  return builder_.take_if_plain(board, ' ') || json_parser_.parse_board_string(board);
}

// The text is copied, for the padding that readers rely on.
const Record& RecordParser::parse(const CallerBoard& given) {
  options_.size = given.size;
  text_.release();
  text_.append(given.board);
  text_.append(given.word.value_or(""));
  const std::string_view board = text_.view().substr(0, given.board.size());
  const std::string_view word = text_.view().substr(board.size());
  builder_.start(text_.view(), nullptr);
  const char lowest = given.form == BoardForm::kString ? '$' : '!';  // a string's # may be a hole
  if (given.form == BoardForm::kJson || !builder_.take_if_plain(board, lowest)) {
    read_board(board, given.form);
  }
  if (given.word && is_text(word)) builder_.add_word(word);
  if (!given.bonus.empty()) builder_.set_bonus(given.bonus);
  return builder_.finish();
}

void RecordParser::read_board(std::string_view board, BoardForm form) {
  if (!is_text(board)) return;
  if (form == BoardForm::kExact) {
    builder_.add_board_text(board, {});
    return;
  }
  if (form == BoardForm::kRows && !text_parser_.check_alignment(board, true)) return;
  builder_.read_source(text_.view(), nullptr, [&] {
    if (form == BoardForm::kString) return json_parser_.parse_string(board);
    form == BoardForm::kJson ? json_parser_.parse(board) : read_typed(board);
  });
}

void RecordParser::read_typed(std::string_view text) {
  const std::string_view whole = text;
  while (text.starts_with('\n') || text.ends_with('\n') ||
         syntax_.trim(text).size() < text.size()) {
    text = syntax_.trim(text);
    if (text.starts_with('\n')) text.remove_prefix(1);
    if (text.ends_with('\n')) text.remove_suffix(1);
  }
  if (text.find('\n') != std::string_view::npos) {
    // With the blanks of its first and last lines, which show whether the rows line up.
    const std::size_t start = whole.rfind('\n', text.data() - whole.data()) + 1;
    return read_grid(whole.substr(start, whole.find('\n', text.end() - whole.begin()) - start));
  }
  // In a file, a line with no rows could be the start of a grid. Here it is the whole board.
  const bool may_be_row =
      !options_.cells.is_usually_square && text.find('/') == std::string_view::npos;
  if (may_be_row && !syntax_.has_separator(text)) {
    builder_.add_board_text(text, options_.size);
  } else if (may_be_row && text_parser_.splits_into_cells(text)) {
    read_grid(text);
  } else if (!text_parser_.parse_line(text, options_.size) && !options_.size &&
             text.find('/') == std::string_view::npos && syntax_.has_separator(text) &&
             text_parser_.splits_into_cells(text)) {
    builder_.start(text_.view(), nullptr);  // the parser's message is about a file
    builder_.fail("the cells do not show their rows; end each with /, or give " +
                  option_name("size"));
  }
}

void RecordParser::read_grid(std::string_view text) {
  bool has_hash_row = false;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view row = syntax_.trim(take_row(rest, '\n'));
    has_hash_row = has_hash_row || syntax_.is_comment(row);
    if (!row.empty()) continue;
    builder_.fail("a blank line ends a board, and there is more after it");
    return;
  }
  // A file's grid would lose such a row as a comment.
  has_hash_row ? text_parser_.parse_string(text) : text_parser_.parse_grid(text, options_.size);
}

bool RecordParser::is_text(std::string_view bytes) {
  return is_valid_utf8(bytes) || builder_.fail("the text is not valid UTF-8");
}

}  // namespace gridwalk
