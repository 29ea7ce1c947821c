// On how many boards each word is, exactly: the commonest first, and equals in code point order.
#include <fmt/compile.h>
#include <simdjson.h>

#include "core/limits.h"
#include "engine/base/errors.h"
#include "engine/records/json/json_text.h"
#include "engine/run/pipeline/task.h"
#include "engine/run/reduce/counter.h"
#include "engine/run/reduce/word_counts.h"

namespace gridwalk {
namespace {

class WordTable final : public Reduction {
 public:
  WordTable(const Sink& sink, CountedWords words)
      : writer_(sink.writer_for(Schema("word,boards"))),
        words_(std::move(words)),
        by_id_(words_.ids) {}

  std::unique_ptr<RowSink> make_sink(const RowWriter* writer) override {
    return std::make_unique<Words>(*this, writer);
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
    take_line(writer_->header());
    Buffer line;
    WordCounts all(SIZE_MAX);
    for_each_count(
        [&](std::string_view word, std::uint64_t boards) { all.add(std::string(word), boards); });
    for (const auto& [word, boards] : all.top(SIZE_MAX)) {
      line.clear();
      writer_->write({{"word", word}, {"boards", boards}}, line);
      take_line(line.view());
    }
  }

 private:
  class Words final : public RowSink {
   public:
    Words(WordTable& table, const RowWriter* writer)
        : RowSink(writer), table_(table), ids_(table.words_.ids) {}

    void take(const Row& row, std::uint64_t /*rank*/, Batch& batch) override {
      for (std::uint32_t offset = 0; const auto& [name, given] : row.members().first(fields_)) {
        if (const auto* const list = given.as<value::WordIds>()) {
          ids_.add_each(list->ids, std::exchange(offset, list->spellings->size()));
        } else if (given.is_present()) {
          batch.gathered_bytes += sizeof(std::string) + texts_.emplace_back(given.text()).size();
        }
      }
    }

    void end_batch() override { ids_.flush(); }

    void commit() override {
      for (const auto [id, times] : ids_.counts) table_.by_id_[id] += times;
      for (const std::string& word : texts_) table_.add(word, 1);
      ids_.counts.clear();
      texts_.clear();
    }

   private:
    WordTable& table_;
    std::size_t fields_ = Schema(table_.words_.fields).columns.size();
    Counter ids_;
    std::vector<std::string> texts_;
  };

  void add(const std::string& word, std::uint64_t boards) {
    by_text_.add(word, boards);
    if (by_text_.size() <= kMaxListedWords) return;
    throw UsageError("word_counts",
                     fmt::format("more different words than the limit of {}", kMaxListedWords));
  }

  // A word may come more than once: as a text, and by each of its ids.
  template <typename Visit>
  void for_each_count(Visit visit) const {
    for (const auto& [word, boards] : by_text_.all()) visit(word, boards);
    for (std::uint32_t id = 0; id < by_id_.size(); ++id) {
      if (by_id_[id] > 0) visit(words_.spell(id), by_id_[id]);
    }
  }

  std::unique_ptr<RowWriter> writer_;
  CountedWords words_;
  std::vector<std::uint64_t> by_id_;
  WordCounts by_text_{SIZE_MAX};
};

}  // namespace

std::shared_ptr<Reduction> make_word_table(const Sink& sink, CountedWords words) {
  return std::make_shared<WordTable>(sink, std::move(words));
}

}  // namespace gridwalk
