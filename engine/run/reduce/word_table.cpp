// On how many boards each word is, exactly: the commonest first, and equals in code point order.
#include <fmt/compile.h>
#include <simdjson.h>

#include <algorithm>
#include <unordered_map>

#include "core/limits.h"
#include "engine/base/errors.h"
#include "engine/records/json/json_text.h"
#include "engine/run/reduce/reductions.h"

namespace gridwalk {
namespace {

class WordTable final : public Reduction {
 public:
  WordTable(Syntax syntax, SpellWord spell)
      : format_({syntax, {}}, {Field::kWord, Field::kBoards}, {}), spell_(std::move(spell)) {}

  void take(const Notes& notes) override {
    for (const Notes::Count& count : notes.counts) {
      if (count.value >= by_id_.size()) by_id_.resize(count.value + 1);
      by_id_[count.value] += count.times;
    }
    for (const Notes::Text& word : notes.texts) add(word.text, 1);
  }

  void save(const TakeText& take) const override {
    take("[");
    Buffer pair;
    for_each_count([&](std::string_view word, std::uint64_t boards) {
      const bool is_first = pair.empty();
      pair.clear();
      pair.append(is_first ? "[" : ",[");
      append_json_string(pair, word);
      pair.append(fmt::format(FMT_COMPILE(",{}]"), boards));
      take(pair.view());
    });
    take("]");
  }

  // A word takes longer to save than its few bytes would.
  std::size_t saved_bytes() const override { return 32 * by_text_.size(); }

  void take_saved(const std::string& json) override {
    simdjson::dom::parser parser;
    for (const auto pair : simdjson::dom::array(parser.parse(json))) {
      add(std::string(std::string_view(pair.at(0))), pair.at(1));
    }
  }

  void write(const Counts& /*counts*/, const TakeText& take_line) const override {
    take_line(format_.header());
    Buffer line;
    for (const Row& row : ranking()) {
      line.clear();
      LineWriter writer(format_, line);
      writer.line({}, [&](Field field) {
        field == Field::kWord ? writer.text(row.word) : writer.number(row.boards);
      });
      take_line(line.view());
    }
  }

 private:
  struct Row {
    std::string_view word;
    std::uint64_t boards;
  };

  void add(const std::string& word, std::uint64_t boards) {
    by_text_[word] += boards;
    if (by_text_.size() <= kMaxListedWords) return;
    throw UsageError("word_counts",
                     fmt::format("more different words than the limit of {}", kMaxListedWords));
  }

  // A word may come more than once: as a text, and by each of its ids.
  template <typename Visit>
  void for_each_count(Visit visit) const {
    for (const auto& [word, boards] : by_text_) visit(word, boards);
    for (std::uint32_t id = 0; id < by_id_.size(); ++id) {
      if (by_id_[id] > 0) visit(spell_(id), by_id_[id]);
    }
  }

  std::vector<Row> ranking() const {
    std::vector<Row> all;
    for_each_count([&](std::string_view word, std::uint64_t boards) {
      all.push_back({word, boards});
    });
    std::ranges::sort(all, {}, &Row::word);
    std::vector<Row> rows;
    for (const Row& row : all) {
      if (rows.empty() || rows.back().word != row.word) rows.push_back({row.word, 0});
      rows.back().boards += row.boards;
    }
    std::ranges::stable_sort(rows, std::greater(), &Row::boards);
    return rows;
  }

  LineFormat format_;
  SpellWord spell_;
  std::vector<std::uint64_t> by_id_;
  std::unordered_map<std::string, std::uint64_t> by_text_;
};

}  // namespace

std::unique_ptr<Reduction> make_word_table(Syntax syntax, SpellWord spell) {
  return std::make_unique<WordTable>(syntax, std::move(spell));
}

}  // namespace gridwalk
