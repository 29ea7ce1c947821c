// A job's one answer about all its records, in place of a line for each. Workers take notes in
// parallel, and the reduction is given them in input order.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/records/fields.h"

namespace gridwalk {

struct Counts;

using TakeText = std::function<void(std::string_view piece)>;

struct Notes {
  // So many lines had this value in this field. That of a word is its id.
  struct Count {
    std::uint64_t value;
    std::uint32_t times;
    Field field;
  };

  struct Text {
    std::string text;
    std::uint64_t rank = 0;
  };

  std::vector<Count> counts;
  std::vector<Text> texts;
  std::size_t text_bytes = 0;

  void add_text(std::string_view text, std::uint64_t rank = 0) {
    texts.push_back({std::string(text), rank});
    text_bytes += sizeof(Text) + text.size();
  }

  void clear() {
    counts.clear();
    texts.clear();
    text_bytes = 0;
  }
};

// One thread at a time, but for bar().
class Reduction {
 public:
  virtual ~Reduction() = default;

  virtual void take(const Notes& notes) = 0;

  // A later text of a lower rank would change nothing. It never falls.
  virtual std::uint64_t bar() const { return 0; }

  // All that it has taken, as JSON on one line. Users keep this: docs/jobs.md gives the format.
  virtual void save(const TakeText& take) const = 0;
  virtual std::size_t saved_bytes() const { return 0; }  // roughly, if they can be many
  // Whether that is a list, or an object that ends in its only list, and so can be taken in parts.
  virtual bool saves_one_list() const { return true; }

  // Takes what was saved of the next records.
  virtual void take_saved(const std::string& json) = 0;

  // The answer, a line at a time.
  virtual void write(const Counts& counts, const TakeText& take_line) const = 0;

  // What the answer of a whole job shows, if that needs saying.
  virtual std::string conclusion() const { return {}; }
};

}  // namespace gridwalk
