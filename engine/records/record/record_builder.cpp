#include "engine/records/record/record_builder.h"

#include <fmt/format.h>

#include "core/utf8.h"
#include "engine/base/unicode.h"

namespace gridwalk {

void RecordBuilder::start(std::string_view source, char* room, bool joins_qu) {
  // Clearing the whole of it at once compiles to a string instruction that is slow to start.
  record_.error = record_.id = record_.board = record_.bonus = {};
  record_.null_board = record_.has_words = false;
  record_.size = {};
  record_.plain = true;
  record_.source = source;
  board_.release();
  room_ = room;
  room_used_ = 0;
  overwrites_source_ = room != nullptr;
  has_json_holes_ = false;
  joins_qu_ = joins_qu;
  doubt_ = nullptr;
  row_.release();
  row_cells_ = 0;
  bonus_.clear();
  words_.clear();
  if (!copies_.empty()) copies_.clear();
}

const Record& RecordBuilder::finish() {
  if (record_.board.empty()) {
    if (record_.size.cols == 0) record_.size = {};
    char* const built = room_ != nullptr ? room_ : board_.data();
    const std::size_t length = record_.size.cols == 0 ? 0
                               : room_ != nullptr     ? room_used_
                                                      : board_.size();
    if (has_json_holes_) {
      std::replace_if(
          built, built + length, [](char c) { return c == '#' || c == ' '; }, '.');
    }
    record_.board = {built, length};
  }
  record_.words = words_;
  if (!bonus_.empty()) check_bonus();
  return record_;
}

void RecordBuilder::look_for_separators() {
  if (has_failed() || doubt_ != nullptr || !syntax_.symbols.empty()) return;
  const std::string_view board = record_.board.empty() ? board_.view() : record_.board;
  if (board.substr(0, 100).find_first_of(" ,'\"") != std::string_view::npos) note(kSeparatorCells);
}

bool RecordBuilder::fail(std::string why, std::string_view key) {
  if (has_failed()) return false;
  record_.error = error_ = std::move(why);
  record_.error_key = key;
  return false;
}

std::string_view RecordBuilder::keep(std::string_view text) {
  return is_in_source(text) && !overwrites_source_ ? text : copies_.emplace_back(text);
}

void RecordBuilder::set_id_text(std::string_view text) {
  id_ = '"';
  for (const char byte : text) {
    if (byte == '"' || byte == '\\') id_ += '\\';
    if (static_cast<unsigned char>(byte) >= ' ') {
      id_ += byte;
    } else {
      id_ += byte == '\n' ? "\\n" : byte == '\t' ? "\\t" : fmt::format("\\u{:04x}", +byte);
    }
  }
  record_.id = id_ += '"';
}

bool RecordBuilder::add_word(std::optional<std::string_view> word) {
  begin_words();
  if (words_.size() == kMaxListedWords)
    return fail(fmt::format("the record has more words than the limit of {}", kMaxListedWords));
  std::optional<std::string_view>& added = words_.emplace_back();
  if (!word) return true;
  if (word->size() > kMaxSearchWordLetters && count_code_points(*word) > kMaxSearchWordLetters)
    return fail(fmt::format("a word has more letters than the limit of {}", kMaxSearchWordLetters));
  const bool is_composed = is_printable_ascii(*word) || is_surely_nfc(*word);
  const std::string_view kept = is_composed ? keep(*word) : copies_.emplace_back(to_nfc(*word));
  added.emplace(kept.data(), kept.size());
  return true;
}

void RecordBuilder::check_bonus() {
  const auto [rows, cols] = record_.size;
  if (bonus_.ends_with('/')) bonus_.pop_back();
  if (bonus_.find('/') == std::string::npos && bonus_.size() == record_.size.cells()) {
    std::string slashed;
    for (int row = 0; row < rows; ++row)
      slashed.append(row > 0 ? "/" : "").append(bonus_, row * cols, cols);
    bonus_.swap(slashed);
  }
  bool fits =
      bonus_.size() == GridView{nullptr, record_.size}.length() && is_printable_ascii(bonus_);
  fits = fits && std::ranges::count(bonus_, '/') == std::max(rows - 1, 0);
  for (std::size_t at = cols; fits && at < bonus_.size(); at += cols + 1) fits = bonus_[at] == '/';
  if (!fits)
    fail(fmt::format("the bonus must be {} rows of {} marks, like the board", rows, cols), "bonus");
  record_.bonus = bonus_;
}

}  // namespace gridwalk
