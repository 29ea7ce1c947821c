// Parses a record of the JSON form: an object, or a bare board and perhaps its bare words.
// One thread at a time.
#pragma once

#include <string>
#include <string_view>

#include "engine/records/json/json_cursor.h"
#include "engine/records/record/record_builder.h"
#include "engine/records/text/text_parser.h"

namespace gridwalk {

class JsonParser {
 public:
  // All outlive the parser.
  JsonParser(RecordBuilder& builder, TextParser& text, const InputOptions& options)
      : builder_(builder), text_(text), options_(options) {}

  // kPadding readable bytes follow `text`.
  void parse(std::string_view text);

  // The same for a record that is only a string, of which this is the text.
  void parse_string(std::string_view text);

  // The board in a JSON string or a CSV field, which may itself be a list, as pandas saves one.
  bool parse_board_string(std::string_view text);

 private:
  // These return false at a syntax error. After any other fault they read on, to find the id.
  bool read_object();
  bool read_member();
  bool read_board();
  bool read_list();
  bool read_row();
  bool read_cells();
  bool read_bare_words();
  bool read_id();
  bool read_words();
  bool read_bonus();
  bool refuse_value(const char* why);

  bool is_lone_tile(std::string_view text) const;

  RecordBuilder& builder_;
  TextParser& text_;
  const InputOptions& options_;
  // Comparing with a constant takes no call.
  bool has_usual_keys_ = options_.board_column == "board" && options_.word_column == "word";
  JsonCursor cursor_;
  bool has_null_word_ = false;
  bool has_board_ = false;
  std::string bonus_;
  Buffer list_in_string_;
};

}  // namespace gridwalk
