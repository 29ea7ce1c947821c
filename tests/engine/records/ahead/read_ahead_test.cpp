// Reading ahead in blocks, against reading in order. The blocks are so small that they end in every
// part of a record.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <fstream>

#include "tests/engine/records/read_back.h"

namespace gridwalk::saved {
namespace {

struct FileForm {
  std::string name;
  std::string head;
  // Each has a place for a row and for a number. The first is the usual one.
  Texts records;
  std::string tail{};
  std::optional<Size> size{};
};

std::vector<FileForm> file_forms() {
  return {
      {"Lines",
       "# boards\n",
       {"{0}/XOX\n", "# note {1}\n", "\n", "  {0}/OOO  \n", "{0}/X\n", "{0}/X\xffX\n"}},
      {"Grids",
       "",
       {"{0}\nXOX\nOOO\n\n", "# note {1}\n{0}\nXXX\n\n", "{0}\n#XO\nXXX\n\n\n", "{0}/XXX\n"}},
      {"SizedGrids", "", {"3 3\n\n{0}\nXOX\nOOO\n\n", "2 3\n{0}\nXOX\n"}},
      {"SizedGridsWithNoGap", "", {"2 3\n{0}\nXOX\n"}},
      {"GridsWithNoGap", "", {"{0}\nXOX\nXXX\n"}, "", Size{3, 3}},
      {"Csv",
       "id,board,note\n",
       {"{1},{0}/XXX,\"two\n{1},{0}/OOO,lines\"\n", "{1},\"{0}\nXOX\nOOO\",\n",
        "{1},{0}/XOX,\"open\n", "Total,,{1}\n", "id,board,note\n", "é{1},{0}/XXX,\"\"\"\"\n"}},
      {"JsonLines",
       "",
       {"{{\"id\":{1},\"board\":\"{0}/XOX\"}}\n", "{{\"board\":[\"{0}\",\"XXX\"]}}\n",
        "{{\"board\":\"{0}\n", "{{\"board\":\"{0}/OOO\"}} {{\"board\":\"O/X\"}}\n",
        "\ufeff{{\"board\":\"{0}/OXO\"}}\n"}},
      {"JsonValues",
       "",
       {"{{\n  \"id\": {1},\n  \"board\": [\n    \"{0}\",\n    \"XOX\"\n  ]\n}}\n",
        "{{\"board\":\"{0}/XXX\",\"more\":[\n{{\"board\":\"O/O\"}}\n,\n{{\"board\":\"X/"
        "X\"}}\n]}}\n",
        "[\n{{\"board\":\"{0}/XOO\"}},\n{{\"board\":\"O/X\"}}\n]\n"}},
      {"JsonArray",
       "[\n",
       {"  {{\n    \"id\": {1},\n    \"board\": [\n      \"{0}\",\n      \"XOX\"\n    ]\n  }},\n",
        "  {{\"board\": \"{0}/XXX\"}},\n", "  [\n    [\"X\", \"O\"],\n    [\"O\", \"X\"]\n  ],\n"},
       "  {\"board\": \"X/O\"}\n]\n"},
  };
}

// With `oddity`, that share of the records is of any kind.
std::string text_of(const FileForm& form, double oddity, Random& random, int records = 200) {
  std::string text = form.head;
  for (int i = 0; i < records; ++i) {
    const std::string row{random.pick(std::string_view("XO")), random.pick(std::string_view("XO")),
                          'X'};
    const bool is_odd = i > 5 && random.chance(oddity);
    text += fmt::format(fmt::runtime(is_odd ? random.pick(form.records) : form.records[0]), row, i);
  }
  return text + form.tail;
}

std::string in_frames(std::string_view text, Random& random) {
  std::string packed;
  for (std::size_t length = 0; !text.empty(); text.remove_prefix(length)) {
    length =
        std::min<std::size_t>(random.between(1, random.chance(0.02) ? 3000 : 300), text.size());
    packed += as_zstd(text.substr(0, length));
  }
  return packed;
}

std::ostream& operator<<(std::ostream& out, const FileForm& form) { return out << form.name; }

class ReadingAhead : public testing::TestWithParam<FileForm> {
 protected:
  static InputOptions options() {
    return options_for(Puzzle::kRegions, InputForm::kAuto, GetParam().size);
  }
};

TEST_P(ReadingAhead, GivesTheSameRecordsAndPositionsWhereverBlocksEnd) {
  for (int seed = 0; seed < 24; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const std::string text = text_of(GetParam(), seed % 2 == 0 ? 0.05 : 0.5, random);
    const Texts saved{
        text,          with_line_ends(text, "\r\n"), "\ufeff" + text, in_frames(text, random),
        as_gzip(text), with_line_ends(text, "\r")};
    const File first(saved[seed / 2 % saved.size()]);
    const File second(random.pick(saved));
    const Texts paths{first.path(), second.path(), first.path()};
    const std::size_t block_bytes = random.between(20, 900);
    const ReadInBlocks plain = read_in_blocks(paths, options(), 0, 1, 1);
    const ReadInBlocks ahead =
        read_in_blocks(paths, options(), block_bytes, 3, random.between(1, 40));
    ASSERT_EQ(ahead.records, plain.records);
    ASSERT_EQ(ahead.failure, "");

    for (int i = 0; i < 3; ++i) {
      const Position from = random.pick(ahead.positions);
      const std::vector rest(plain.records.begin() + from.index, plain.records.end());
      EXPECT_EQ(read_in_blocks(paths, options(), i * block_bytes, 2, 50, from).records, rest);
    }
  }
}

TEST_P(ReadingAhead, CutsMostRecordsAhead) {
  if (GetParam().name.ends_with("WithNoGap"))
    GTEST_SKIP() << "nothing shows where such a grid starts";
  Random random(1);
  const std::string text = text_of(GetParam(), 0, random, 5000);
  for (const std::string& bytes :
       {text, with_line_ends(text, "\r\n"), in_frames(text, random), as_gzip(text)}) {
    const File file(bytes);
    const ReadInBlocks read = read_in_blocks({file.path()}, options(), 20'000, 2, 100);
    EXPECT_GT(read.lent, 0.8 * read.records.size());
  }
}

INSTANTIATE_TEST_SUITE_P(Each, ReadingAhead, testing::ValuesIn(file_forms()),
                         [](const auto& test) { return test.param.name; });

TEST(ReadAhead, StopsWhereReadingInOrderDoesInADamagedFile) {
  const InputOptions options = options_for(Puzzle::kRegions);
  const File good("XO/OX\n");
  for (int seed = 0; seed < 40; ++seed) {
    Random random(seed);
    const std::string text = text_of(file_forms().front(), 0, random, 2000);
    std::string packed = seed % 4 == 0 ? in_pieces(text, random, 300) : in_frames(text, random);
    const int place =
        random.between(static_cast<int>(packed.size()) / 2, static_cast<int>(packed.size()) - 1);
    seed % 2 == 0 ? packed.resize(place) : void(packed.insert(place, "\x28\xb5\x2f\xfd damage"));
    const File file(packed);
    const Texts paths{good.path(), file.path(), good.path()};
    const ReadInBlocks plain = read_in_blocks(paths, options, 0, 1, 100);
    const ReadInBlocks ahead = read_in_blocks(paths, options, random.between(50, 900), 3, 100);
    // zstd's own name for the damage depends on the frames that it has seen.
    EXPECT_THAT(ahead.failure,
                testing::StartsWith(plain.failure.substr(0, plain.failure.find(':'))))
        << seed;
    EXPECT_EQ(ahead.records, plain.records) << seed;
  }
}

TEST(ReadAhead, GivesNothingThatItReadAfterAChange) {
  const File file(repeated("XO/OX\n", 10'000));
  RecordReader reader({file.path()}, options_for(Puzzle::kRegions));
  reader.check_forms();
  std::size_t records = 0;
  const auto read_all = [&] {
    for (RawBatch batch; reader.read(batch, 10, 1000); records += batch.size()) {
      if (records == 0) std::ofstream(file.path()) << repeated("XX/XX\n", 20'000);
      for (std::size_t i = 0; i < batch.size(); ++i) ASSERT_EQ(batch[i].text, "XO/OX");
    }
  };
  EXPECT_THAT(
      [&] { run_on_threads(2, [&](int threads) { reader.with_threads(threads, read_all, 600); }); },
      testing::ThrowsMessage<IoError>(testing::HasSubstr("changed during the run")));
  // Which also shows that it reads only a few blocks ahead.
  EXPECT_LE(records, 700U);
}

}  // namespace
}  // namespace gridwalk::saved
