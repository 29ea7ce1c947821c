// Reads a JSON or CSV record that asks for a puzzle: its id, and the text of its values. One parser
// a thread.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/base/csv_fields.h"
#include "engine/records/json/json_cursor.h"
#include "engine/records/record/raw_batch.h"

namespace gridwalk {

struct Request {
  struct Value {
    std::string text;
    bool is_listed = false;  // an element of a list, and so one thing
  };

  std::string id;     // JSON text, or empty
  std::string error;  // if there is one, only the id means anything

  // By RequestKeys::own. A null or an empty cell is not there, and an empty list has no values.
  std::map<std::string, std::vector<Value>, std::less<>> values;
};

class RequestParser {
 public:
  // `options` has its `requests`.
  explicit RequestParser(const InputOptions& options)
      : keys_(*options.requests), kept_(options.keep) {}

  // Warns, once a file, of each key that it passes over.
  Request parse(const RawBatch& batch, std::size_t i);

 private:
  void read_json(std::string_view text);
  bool read_member();
  bool read_value(const std::string& name, bool is_listed);
  void add_value(const std::string& name, std::string text, bool is_listed);
  void read_csv(std::string_view text, const FileLayout& layout);
  void read_cell(const std::string& name, const std::string& text);
  bool is_own(const std::string& name);
  void fail(std::string error);

  RequestKeys keys_;
  std::vector<std::string> kept_;
  JsonCursor cursor_;
  Request request_;
  std::vector<std::string> passed_over_;
  bool has_split_words_ = false;
};

}  // namespace gridwalk
