// On how many boards each word is, exactly: the commonest first, and equals in code point order.
#include <fmt/compile.h>
#include <simdjson.h>

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

#include "core/limits.h"
#include "engine/base/errors.h"
#include "engine/records/json/json_text.h"
#include "engine/run/pipeline/task.h"
#include "engine/run/reduce/counter.h"
#include "engine/run/reduce/shared_counts.h"
#include "engine/run/reduce/word_counts.h"

namespace gridwalk {
namespace {

class WordTable final : public Reduction {
 public:
  WordTable(const Sink& sink, CountedWords words)
      : writer_(sink.writer_for(Schema(
            {Column::of_type("word", field::kText), Column::of_type("boards", field::kInteger)}))),
        words_(std::move(words)),
        by_place_(words_.list ? words_.list->size() : 0) {}

  std::unique_ptr<RowSink> make_sink(const RowWriter* writer) override {
    return std::make_unique<Words>(*this, writer);
  }

  void save(const TakeText& take) const override {
    take("[");
    Buffer pair;
    const auto save_count = [&](std::string_view word, std::uint64_t boards) {
      const bool is_first = pair.empty();
      pair.clear();
      pair.append(is_first ? "[" : ",[");
      append_json_string(pair, word);
      pair.append(fmt::format(FMT_COMPILE(",{}]"), boards));
      take(pair.view());
    };
    for (const auto& [word, boards] : by_text_.all()) save_count(word, boards);
    for (const auto& [word, boards] : of_listed_words()) save_count(word, boards);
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
    std::vector<Count> counts = in_order_of_words();
    put_commonest_first(counts);
    Row row{{"word", {}}, {"boards", {}}};
    Buffer line;
    for (const auto& [word, boards] : counts) {
      row.members()[0].value = word;
      row.members()[1].value = boards;
      line.clear();
      writer_->write(row, line);
      take_line(line.view());
    }
  }

 private:
  using Count = std::pair<std::string_view, std::uint64_t>;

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

    void end_batch() override {
      ids_.flush();
      for (Counter::Count& count : ids_.counts) count.value = table_.words_.place_of(count.value);
      table_.by_place_.catch_up();
    }

    void commit() override {
      table_.by_place_.add_later(std::exchange(ids_.counts, {}));
      for (const std::string& word : texts_) table_.add(word, 1);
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

  std::vector<Count> of_listed_words() const {
    std::vector<Count> counts;
    counts.reserve(by_place_.size());
    by_place_.for_each([&](std::size_t place, std::uint64_t boards) {
      const std::string_view word = (*words_.list)[place];
      __builtin_prefetch(word.data());  // it is about to be written, in no order
      counts.emplace_back(word, boards);
    });
    return counts;
  }

  // One thread makes the answer while the others idle, so listed words are not sorted again.
  std::vector<Count> in_order_of_words() const {
    std::vector<Count> counts = of_listed_words();
    if (by_text_.size() == 0) return counts;
    const auto texts = counts.insert(counts.end(), by_text_.all().begin(), by_text_.all().end());
    std::sort(texts, counts.end());
    std::inplace_merge(counts.begin(), texts, counts.end());
    for (std::size_t i = 1; i < counts.size(); ++i) {
      if (counts[i].first == counts[i - 1].first)
        counts[i].second += std::exchange(counts[i - 1].second, 0);
    }
    std::erase_if(counts, [](const Count& count) { return count.second == 0; });
    return counts;
  }

  // By digits, which is several times as fast as comparing. Equals keep their order.
  static void put_commonest_first(std::vector<Count>& counts) {
    constexpr int kDigitBits = 11;
    std::uint64_t all = 0;
    for (const Count& count : counts) all |= count.second;
    std::vector<Count> sorted(counts.size());
    for (int shift = 0; shift < static_cast<int>(std::bit_width(all)); shift += kDigitBits) {
      std::array<std::uint32_t, 1 << kDigitBits> starts{};
      const auto start_of = [&](const Count& count) -> auto& {
        return starts[(~count.second >> shift) % starts.size()];
      };
      for (const Count& count : counts) ++start_of(count);
      std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
      for (const Count& count : counts) sorted[start_of(count)++] = count;
      counts.swap(sorted);
    }
  }

  std::unique_ptr<RowWriter> writer_;
  CountedWords words_;
  mutable SharedCounts by_place_;
  WordCounts by_text_{SIZE_MAX};
};

}  // namespace

std::shared_ptr<Reduction> make_word_table(const Sink& sink, CountedWords words) {
  return std::make_shared<WordTable>(sink, std::move(words));
}

}  // namespace gridwalk
