// A reduction gives what plain code makes of a full run's lines, however the job is run.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "tests/engine/run/job/jobs.h"
#include "tests/support/program_test.h"

namespace gridwalk::testing_support {
namespace {

using testing::HasSubstr;
using Lines = std::vector<std::string>;

Lines best_of(Lines lines, const char* key, std::size_t how_many) {
  std::ranges::stable_sort(lines, std::greater(),
                           [&](auto& line) { return std::stoi(json_field(line, key)); });
  lines.resize(std::min(how_many, lines.size()));
  return lines;
}

std::string histogram_of(const Lines& lines, const char* key) {
  std::map<int, int> boards;
  for (const std::string& line : lines) ++boards[std::stoi(json_field(line, key))];
  std::string pairs;
  for (const auto& [value, times] : boards) pairs += fmt::format(",[{},{}]", value, times);
  return "[" + pairs.substr(1) + "]";
}

// `words` has a line of words for each board.
Lines counts_of(const Lines& words) {
  std::map<std::string, int> boards;
  for (const std::string& line : words) {
    for (const std::string& word : split(line, ' ')) ++boards[word];
  }
  Lines lines;
  for (const auto& [word, times] : boards) {
    lines.push_back(fmt::format(R"({{"word":"{}","boards":{}}})", word, times));
  }
  return best_of(lines, "boards", SIZE_MAX);
}

class ReducedJob : public ProgramTest {
 protected:
  // Of the sizes of every kernel, mixed.
  ReducedJob() {
    output_of(R"(for size in 3x3 4x4 5x5 9x9; do
      gridwalk generate boggle --dict words.txt --letters list --seed 1 --count 500 --size $size \
        --fields board; done | sort > boards)");
  }

  // It is also checked on other threads and kernels, and from shards.
  Lines answer_to(const std::string& job) {
    const std::string answer = output_of(job + " --threads 1");
    EXPECT_TRUE(output_of(job + " --threads 3") == answer) << job;
    EXPECT_TRUE(output_of(job + " --kernel portable") == answer) << job;
    EXPECT_TRUE(output_of("for i in 0 1 2; do " + job + " --shard $i/3 -o part-$i.zst; done\n" +
                          "gridwalk merge part-2.zst part-0.zst part-1.zst") == answer)
        << job;
    return split(answer, '\n');
  }

  Lines words_of(const std::string& job) {
    return lines_of(job + " --fields words --format tsv | tail -n +2 | tr -d '\"'");
  }

  std::string boggle = "gridwalk boggle boards --dict words.txt";
  std::string dice = "gridwalk generate boggle --dict words.txt --seed 2 --count 3000";
  std::string search =
      "gridwalk generate search --seed 1 --count 900 --word-length 3 --letters abc";
  std::string regions = "gridwalk generate regions --seed 1 --count 2000 --size 5x5";
};

TEST_F(ReducedJob, TopIsTheBestLinesAndOfEqualsTheEarlier) {
  for (const std::string& job : {boggle, boggle + " --fields index,score,paths --max-score 40",
                                 dice, dice + " --min-words 5"}) {
    const Lines all = lines_of(job);
    for (const std::size_t k : {1, 70, 5000}) {
      EXPECT_TRUE(answer_to(fmt::format("{} --top {}", job, k)) == best_of(all, "score", k)) << job;
    }
  }
  EXPECT_EQ(answer_to(regions + " --top 50"), best_of(lines_of(regions), "captured", 50));
}

TEST_F(ReducedJob, TopNeedNotShowItsRankAndHasOneHeader) {
  const Lines best = best_of(lines_of(boggle), "score", 2);
  EXPECT_THAT(
      answer_to(boggle + " --top 2 --fields index --format csv"),
      testing::ElementsAre("index", json_field(best[0], "index"), json_field(best[1], "index")));
}

TEST_F(ReducedJob, TopKeepsAnyTextThroughAMerge) {
  const std::string name = R"($'a "b"\xff\t.csv')";
  output_of(R"(printf 'board,label\nXXX/XOX/XXX,"caf\xc3\xa9\n\x01\\"\nXO/OX,\n' > )" + name);
  for (const char* format : {"jsonl", "csv", "tsv"}) {
    const std::string job = "gridwalk regions --keep label --fields file " + name + " --format ";
    EXPECT_EQ(answer_to(job + format + " --top 2"), lines_of(job + format));
  }
}

TEST_F(ReducedJob, SummaryHasEveryFigure) {
  box.write("three", "cat/xxs\nxx/xx\nsto/xen\n");
  const std::string percentiles = R"("p1":0,"p10":0,"p25":0,"p50":2,"p75":4,"p90":4,"p99":4)";
  box.write("few.txt", "cat\ncats\nstone\ntone\none\n");
  EXPECT_THAT(answer_to("gridwalk boggle three --dict few.txt --fields score --summary"),
              testing::ElementsAre(
                  R"({"boards":3,"errors":0,"undecided":0,"score":{"min":0,"max":4,"mean":2,)"
                  R"("percentiles":{)" +
                  percentiles + R"(},"histogram":[[0,1],[2,1],[4,1]]}})"));
}

TEST_F(ReducedJob, SummaryHasExactHistograms) {
  for (const std::string& job : {boggle, boggle + " --min-words 30", dice}) {
    const Lines all = lines_of(job);
    const std::string summary = answer_to(job + " --summary").at(0);
    EXPECT_EQ(json_field(summary, "boards"), std::to_string(all.size()));
    for (const char* key : {"score", "count"}) {
      EXPECT_EQ(json_field(json_field(summary, key), "histogram"), histogram_of(all, key));
    }
  }
  EXPECT_THAT(answer_to(regions + " --summary").at(0),
              HasSubstr(histogram_of(lines_of(regions), "captured")));
}

TEST_F(ReducedJob, SummaryIsWhatStatsMakesOfTheLines) {
  box.write("mixed", some_boards(1000));
  for (const std::string& job :
       {boggle, boggle + " --fields words", dice, search, regions,
        std::string("gridwalk search boards --word tin --word hat --word x"),
        std::string("gridwalk search boards --word tinet --budget 1"),
        std::string("gridwalk regions mixed --min-captured 1")}) {
    const Ran summary = box.run(job + " --summary");
    const Ran stats = box.run(job + " | gridwalk stats --json");
    EXPECT_THAT(summary.out, testing::StartsWith(R"({"boards":)")) << job;
    EXPECT_EQ(summary.out, stats.out) << job;
  }
}

TEST_F(ReducedJob, WordCountsAreExactAndCommonestFirst) {
  for (const std::string& job : {boggle, boggle + " --max-score 50", dice}) {
    const Lines expected = counts_of(words_of(job));
    ASSERT_GT(expected.size(), 100U);
    EXPECT_TRUE(answer_to(job + " --word-counts") == expected) << job;
  }
  const Lines found =
      lines_of(search + " --fields word,found --format csv | grep ,true | cut -d, -f1");
  EXPECT_EQ(answer_to(search + " --word-counts"), counts_of(found));
}

TEST_F(ReducedJob, WordCountsCanBeATable) {
  box.write("two", "cat/xxs\nca/tx\n");
  const std::string job = "gridwalk boggle two --dict words.txt --word-counts --format csv";
  EXPECT_THAT(answer_to(job),
              testing::ElementsAre("word,boards", "cat,2", "cats,1", "sat,1", "tas,1"));
  EXPECT_EQ(answer_to(job + " --fields word,boards"), answer_to(job));
}

TEST_F(ReducedJob, WordCountsMakeAnErrorOfAnUndecidedWord) {
  const Ran ran = box.run(
      "gridwalk search --board abc/def --word abcfed --word ab --budget 3 --word-counts --errors "
      "bad");
  EXPECT_TRUE(ended_with(ran, 1, "needs a higher --budget"));
  EXPECT_THAT(ran.lines(), testing::ElementsAre(R"({"word":"ab","boards":1})"));
  EXPECT_THAT(box.read("bad"), HasSubstr("abcfed"));
}

TEST_F(ReducedJob, OfNoRecordsIsStillAnAnswer) {
  box.write("none", "");
  EXPECT_THAT(answer_to("gridwalk regions none --top 3"), testing::IsEmpty());
  EXPECT_THAT(answer_to("gridwalk regions none --summary"),
              testing::ElementsAre(R"({"boards":0,"errors":0,"undecided":0})"));
}

TEST_F(ReducedJob, NamesTheBadRecordsThatItLeavesOut) {
  box.write("mixed", some_boards(150));
  const Ran ran = box.run("gridwalk regions mixed --top 1");
  EXPECT_TRUE(ended_with(ran, 1, "mixed:100: row 2 has 1 cell"));
  EXPECT_THAT(ran.log, HasSubstr("error: the answer leaves out 1 bad record; --errors"));
  EXPECT_EQ(ran.lines().size(), 1U);
}

TEST_F(ReducedJob, IsRefusedWhereItCouldNotBeMet) {
  expect_refusal(boggle + " --top 3 --summary", "--summary");
  expect_refusal(boggle + " --word-counts --summary", "--word-counts");
  expect_refusal(boggle + " --top 0", "--top");
  expect_refusal(boggle + " --summary --format csv", "--summary");
  expect_refusal(dice + " --word-counts --prompts", "--prompts");
  output_of(boggle + " --top 3 --resume -o out");
  expect_refusal(boggle + " --top 4 --resume -o out", "What changed: top");
  expect_refusal(boggle + " --top 3 --min-score 1 --resume -o out", "What changed: selection");
}

}  // namespace
}  // namespace gridwalk::testing_support
