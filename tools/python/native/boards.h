// A Python caller's boards, as a solver takes them.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "engine/base/threads.h"
#include "engine/records/record_parser.h"
#include "tools/python/native/module.h"

namespace gridwalk::python {

// A dict, with its other keys, in place of a board.
struct JsonRecord {
  std::string text;
};

// It keeps the lists and borrows their text, so nobody may change them. Needs the GIL.
class Boards {
 public:
  // `first` is where these boards start in the caller's batch, or nothing if there is no batch.
  // All throw UsageError.
  Boards(const py::list& boards, std::optional<std::size_t> first, const py::dict& keywords);
  void add_words(const py::list& words);
  void add_bonuses(const py::list& bonuses);

  std::size_t size() const { return boards_.size(); }

  // Needs no GIL.
  CallerBoard operator[](std::size_t i) const {
    return {boards_[i].text, words_.empty() ? std::nullopt : std::optional(words_[i]),
            bonuses_.empty() ? std::string_view() : bonuses_[i], boards_[i].form, size_};
  }

  int threads() const { return threads_; }
  // As "boards[7]".
  std::string place(std::string_view argument, std::size_t i) const;

 private:
  struct BoardText {
    std::string_view text;
    BoardForm form;
  };

  std::optional<std::size_t> first_;
  std::optional<Size> size_;
  int threads_ = kEveryCpu;
  std::vector<BoardText> boards_;
  std::vector<std::string_view> words_;
  std::vector<std::string_view> bonuses_;

  // These own the text.
  std::vector<py::list> lists_;
  std::deque<std::string> rewritten_;
};

}  // namespace gridwalk::python
