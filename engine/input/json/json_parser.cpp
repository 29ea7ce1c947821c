#include "engine/input/json/json_parser.h"

#include "engine/base/wording.h"
#include "engine/input/record/row_syntax.h"

namespace gridwalk {
namespace {

std::string syntax_error_at(std::string_view rest) {
  if (rest.empty()) return "the JSON ends too soon";
  return "not valid JSON at " + excerpt(rest.substr(0, rest.find_first_of("\r\n")));
}

}  // namespace

void JsonParser::parse(std::string_view text) {
  cursor_.start(text);
  builder_.use_json_holes();
  has_board_ = false;
  const bool is_object = cursor_.take('{');
  bool is_valid = is_object ? read_object() : read_board();
  if (is_valid && !is_object && options_.cells.has_words && !options_.words_given &&
      !cursor_.at_end()) {
    cursor_.take(',');
    is_valid = read_words();
  }
  if (!is_valid || !cursor_.at_end()) {
    builder_.fail(syntax_error_at(cursor_.rest()));
  } else if (!has_board_) {
    builder_.fail("the record has no \"board\"");
  }
}

bool JsonParser::read_object() {
  return cursor_.take_items('}', [this] { return read_member(); });
}

bool JsonParser::read_member() {
  const auto key = cursor_.take_string();
  if (!key || !cursor_.take(':')) return false;
  if (*key == "board") return has_board_ ? refuse_value("the record has two boards") : read_board();
  if (*key == "id") return read_id();
  if (options_.cells.has_words && (*key == "word" || *key == "words")) return read_words();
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
    // JSON's holes, '#' and a space, have to be rewritten.
    const char lowest = options_.cells.are_letters ? '$' : ' ';
    if (!builder_.take_if_plain(*text, lowest)) builder_.add_board_text(*text, options_.size);
    return true;
  }
  if (cursor_.take('[')) return cursor_.take_items(']', [this] { return read_row(); });
  if (!cursor_.take_literal("null")) return refuse_value("a board is a string or a list of rows");
  builder_.set_null_board();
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
    auto cell = cursor_.take_string();
    if (!cell) cell = cursor_.take_number();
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
  } else if (!cursor_.take_literal("null")) {
    return refuse_value("an id is a string or a number");
  }
  return true;
}

bool JsonParser::read_words() {
  builder_.begin_words();
  if (!cursor_.take('[')) return read_word();
  return cursor_.take_items(']', [this] { return read_word(); });
}

bool JsonParser::read_word() {
  if (builder_.has_failed()) return cursor_.skip_value();
  if (const auto word = cursor_.take_string()) {
    builder_.add_word(*word);
    return true;
  }
  if (!cursor_.take_literal("null")) return refuse_value("a word is a string or null");
  builder_.add_null_word();
  return true;
}

bool JsonParser::read_bonus() {
  if (cursor_.take_literal("null")) return true;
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
