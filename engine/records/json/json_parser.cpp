#include "engine/records/json/json_parser.h"

#include "engine/base/wording.h"
#include "engine/records/json/statement.h"
#include "engine/records/record/row_syntax.h"

namespace gridwalk {
namespace {

// A tile such as [qu] has a letter after its bracket.
bool is_list_literal(std::string_view text) {
  if (!text.starts_with('[') || !text.ends_with(']')) return false;
  const std::string_view first = text.substr(text.find_first_not_of(" \r\n", 1), 1);
  return (first == "[" || is_quote(first[0]) || has_digit(first)) &&
         text.find('/') == std::string_view::npos;
}

}  // namespace

void JsonParser::parse(std::string_view text) {
  cursor_.start(text);
  builder_.use_json_holes();
  has_board_ = false;
  const bool is_valid = cursor_.take('{') ? read_object() : read_board() && read_bare_words();
  if (!is_valid || !cursor_.at_end()) {
    builder_.fail(json_fault_at(cursor_.rest()));
  } else if (!has_board_) {
    builder_.fail("the record has no " + excerpt(options_.board_column) + "; name its key with " +
                  option_name("board_column"));
  }
}

// JSON's holes, '#' and a space, have to be rewritten.
void JsonParser::parse_string(std::string_view text) {
  builder_.use_json_holes();
  if (!builder_.take_if_plain(text, options_.cells.are_letters ? '$' : ' '))
    parse_board_string(text);
}

bool JsonParser::parse_board_string(std::string_view text) {
  if (!is_list_literal(text)) return text_.parse_string(text);
  const std::string_view rest = cursor_.rest();
  list_in_string_.release();
  list_in_string_.append(text);
  cursor_.start(list_in_string_.view());
  if (!cursor_.take('[') || !read_list() || !cursor_.at_end()) {
    builder_.fail(json_fault_at(cursor_.rest()));
  }
  cursor_.start(rest);
  return !builder_.has_failed();
}

bool JsonParser::read_bare_words() {
  const bool takes_any = options_.cells.has_words && !options_.words_given;
  if (cursor_.at_end()) return true;
  const std::string_view rest = cursor_.rest();
  cursor_.take(',');
  const std::size_t label = cursor_.peek() == 'w' ? word_label_length(cursor_.rest()) : 0;
  cursor_.start(label > 0 || takes_any ? cursor_.rest().substr(label) : rest);
  if (label == 0 && !takes_any) return true;
  return options_.cells.has_words ? read_words() : cursor_.skip_value();
}

bool JsonParser::read_object() {
  has_null_word_ = false;
  if (!cursor_.take_items('}', [this] { return read_member(); })) return false;
  // Arrow writes null for a key that only other records have.
  if (has_null_word_ && !builder_.has_words() && !options_.words_given) builder_.add_word({});
  return true;
}

bool JsonParser::read_member() {
  const auto key = cursor_.take_string();
  if (!key || !cursor_.take(':')) return false;
  if (has_usual_keys_ ? *key == "board" : *key == options_.board_column)
    return has_board_ ? refuse_value("the record has two boards") : read_board();
  if (*key == "id") return read_id();
  if (options_.cells.has_words &&
      ((has_usual_keys_ ? *key == "word" : *key == options_.word_column) || *key == "words")) {
    if (cursor_.peek() == '"' || !cursor_.take_null()) return read_words();
    has_null_word_ = has_null_word_ || *key != "words";
    return true;
  }
  if (options_.cells.has_bonus && *key == "bonus") return read_bonus();
  return cursor_.skip_value();
}

bool JsonParser::refuse_value(const char* why) {
  if (!cursor_.skip_value()) return false;
  builder_.fail(why);
  return true;
}

bool JsonParser::read_board() {
  has_board_ = true;
  if (const auto text = cursor_.take_string()) {
    parse_string(*text);
    return true;
  }
  if (cursor_.take('[')) return read_list();
  if (!cursor_.take_null()) return refuse_value("a board is a string or a list of rows");
  builder_.set_null_board();
  return true;
}

// A list that is mostly single cells may be a whole board, which only counting them can tell.
bool JsonParser::read_list() {
  const std::string_view rest = cursor_.rest();
  std::size_t cells = 0;
  std::size_t singles = 0;
  const auto count_cell = [&] {
    const std::string_view cell = cursor_.take_scalar().value_or("");
    const std::size_t letters = count_composed_cells(cell, options_.cells);
    ++cells;
    singles += letters == 1 || is_dice_tile(cell) ? 1 : 0;
    return letters == 1 || letters == 2;
  };
  // Most lists start with a list or with three letters, and are spared the count.
  const bool has_rows =
      cursor_.peek() == '[' || measure_letters(cursor_.rest().data() + 1).length > 2;
  const bool is_flat =
      !has_rows && cursor_.take_items(']', count_cell) && 2 * singles > cells && cells > 1;
  cursor_.start(rest);
  const auto size = is_flat ? size_of_flat_board(cells, options_) : std::nullopt;
  if (is_flat && !size) builder_.note(kOneColumn);
  if (size && cells == 4 && !options_.size) builder_.note(kFourCells);
  if (!size) return cursor_.take_items(']', [this] { return read_row(); });
  cursor_.take_items(']', [this] {
    builder_.add_cell(cursor_.take_scalar().value_or(""));
    return true;
  });
  builder_.end_flat_board(*size);
  return true;
}

bool JsonParser::read_row() {
  if (builder_.has_failed()) return cursor_.skip_value();
  if (cursor_.take('[')) return read_cells();
  const auto row = cursor_.take_string();
  if (!row) return refuse_value("a row is a string or a list of cells");
  builder_.add_row(*row);
  return true;
}

// ["Qu"] is a tile in a board of one column, which the first row shows by its capital.
bool JsonParser::is_lone_tile(std::string_view text) const {
  if (!options_.cells.has_tiles || !is_dice_tile(text)) return false;
  return builder_.size().rows > 0 ? builder_.size().cols == 1 : text[0] < 'a' && text[1] >= 'a';
}

// A list of one string is a row's text.
bool JsonParser::read_cells() {
  bool is_first = true;
  bool is_text = false;
  const bool is_valid = cursor_.take_items(']', [&] {
    if (builder_.has_failed()) return cursor_.skip_value();
    cursor_.take_one_byte_strings([&](char byte) {
      builder_.add_cell({&byte, 1});
      is_first = false;
    });
    const auto cell = cursor_.take_scalar();
    if (!cell) return refuse_value("a cell is a string or a digit");
    is_text = std::exchange(is_first, false) && cursor_.peek() == ']' && !is_lone_tile(*cell);
    if (is_text) {
      builder_.add_row(*cell);
    } else {
      builder_.add_cell(*cell);
    }
    return true;
  });
  if (is_valid && !is_text && !builder_.has_failed()) builder_.end_row(cursor_.rest().data());
  return is_valid;
}

bool JsonParser::read_id() {
  if (const auto text = cursor_.take_string()) {
    builder_.set_id_text(*text);
  } else if (const auto number = cursor_.take_number()) {
    builder_.set_id_number(*number);
  } else if (!cursor_.take_null()) {
    return refuse_value("an id is a string or a number");
  }
  return true;
}

bool JsonParser::read_words() {
  builder_.begin_words();
  const auto read_word = [this] {
    if (builder_.has_failed()) return cursor_.skip_value();
    const auto word = cursor_.take_string();
    if (!word && !cursor_.take_null()) return refuse_value("a word is a string or null");
    builder_.add_word(word);
    return true;
  };
  return cursor_.take('[') ? cursor_.take_items(']', read_word) : read_word();
}

bool JsonParser::read_bonus() {
  if (cursor_.take_null()) return true;
  bonus_.clear();
  const auto read_part = [this] {
    const auto part = cursor_.take_string();
    if (!part) return refuse_value("a bonus is a string or a list of rows");
    bonus_.append(bonus_.empty() ? "" : "/").append(*part);
    return true;
  };
  const bool is_valid = cursor_.take('[') ? cursor_.take_items(']', read_part) : read_part();
  builder_.set_bonus(bonus_);
  return is_valid;
}

}  // namespace gridwalk
