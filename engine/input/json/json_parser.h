// Parses a record of the JSON form: an object, or a bare board and perhaps its bare words.
// One thread at a time.
#pragma once

#include <string>
#include <string_view>

#include "engine/input/json/json_cursor.h"
#include "engine/input/record/record_builder.h"

namespace gridwalk {

class JsonParser {
 public:
  // Both outlive the parser.
  JsonParser(RecordBuilder& builder, const InputOptions& options)
      : builder_(builder), options_(options) {}

  // kPadding readable bytes follow `text`.
  void parse(std::string_view text);

 private:
  // These return false at a syntax error. After any other fault they read on, to find the id.
  bool read_object();
  bool read_member();
  bool read_board();
  bool read_row();
  bool read_cells();
  bool read_id();
  bool read_words();
  bool read_word();
  bool read_bonus();
  bool refuse_value(const char* why);

  bool is_lone_tile(std::string_view text) const;

  RecordBuilder& builder_;
  const InputOptions& options_;
  JsonCursor cursor_;
  bool has_board_ = false;
  std::string bonus_;
};

}  // namespace gridwalk
