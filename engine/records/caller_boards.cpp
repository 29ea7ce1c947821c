// Parses the boards that a library's caller passes.
#include "engine/base/unicode.h"
#include "engine/records/record/cells.h"
#include "engine/records/record_parser.h"

namespace gridwalk {

// The text is copied, for the padding that readers rely on.
const Record& RecordParser::parse(const CallerBoard& given) {
  options_.size = given.size;
  text_.release();
  text_.append(given.board);
  text_.append(given.word.value_or(""));
  const std::string_view board = text_.view().substr(0, given.board.size());
  const std::string_view word = text_.view().substr(board.size());
  builder_.start(text_.view(), nullptr);
  if (given.form == BoardForm::kJson || !builder_.take_if_plain(board, '!')) {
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
