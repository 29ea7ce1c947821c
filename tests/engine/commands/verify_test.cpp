#include <algorithm>

#include "core/random.h"
#include "tests/engine/commands/verdicts.h"

namespace gridwalk::testing_support {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

TEST_F(Verify, PassesOurOwnResultsInEveryFormat) {
  box_.write("common", "the\ntea\neat\nset\nten\nnet\ntoe\nsea\n");
  for (const std::string job : {"boggle --fields board,score,count,words,paths",
                                "boggle --common common", "search", "regions"}) {
    const Ran ran =
        box_.run("set -e; for format in jsonl csv tsv; do gridwalk generate " + job +
                 " --count 20 --seed 1 --format $format -o $format.zst; done; gridwalk verify " +
                 job.substr(0, job.find(' ')) + " --fields ok jsonl.zst csv.zst tsv.zst");
    EXPECT_EQ(ran.exit_code, 0) << job << ran.log;
    EXPECT_EQ(ran.lines(), std::vector<std::string>(60, R"({"ok":true})")) << job;
  }
}

TEST_F(Verify, ChecksAPromptsMetadataAndMarksItsAnswerAsRewardWould) {
  for (const std::string task : {"boggle", "search", "regions"}) {
    const std::string prompt = box_.run("gridwalk generate " + task + " --seed 1 --prompts").out;
    EXPECT_THAT(verdict(task, prompt), StartsWith(ok_));
    const std::string metadata = R"({"metadata":)" + json_field(prompt, "metadata");
    EXPECT_THAT(verdict(task, metadata + R"(,"answer":"no idea"})"), StartsWith(R"("ok":false)"));
    EXPECT_THAT(verdict(task, metadata + "}"), StartsWith(ok_));
  }
  const std::string search =
      R"({"answer":"**Yes**","metadata":{"source_dataset":"gridwalk_search","found":true,"word":"ab",)";
  EXPECT_THAT(verdict("search", search + R"("board":"ab/"}})"), StartsWith(ok_));
  EXPECT_THAT(verdict("search", search + R"("board":"ac/"}})"), HasSubstr("expected false"));
}

TEST_F(Verify, GivesEveryRecordALineAndCountsThem) {
  const Ran ran = box_.run("gridwalk verify search --fields id,ok --report report",
                           R"({"id":"a","board":"AB/","word":"AB","found":true}
{"id":"b","board":"AB/","word":"AB","found":tru}
{"id":"c","error":"row 2 has 3 cells, expected 4"}
{"id":"d","board":"AB/","word":"AB","found":false}
{"id":"e","board":"AB/","word":"AB","found":null}
)");
  EXPECT_EQ(ran.exit_code, 1);
  EXPECT_THAT(ran.lines(), ElementsAre(R"({"id":"a","ok":true})", HasSubstr("not valid JSON"),
                                       HasSubstr(R"(has no \"board\")"), R"({"id":"d","ok":false})",
                                       R"({"id":"e","ok":null})"));
  EXPECT_THAT(box_.read("report"), HasSubstr(R"("boards":5,"errors":2,"undecided":1,"wrong":1)"));
}

TEST_F(Verify, BareBoardsDoNotPass) {
  EXPECT_THAT(verdict("boggle --dict list", "cat/xxs"), HasSubstr("nothing to check"));
}

TEST_F(Verify, ReadsAndWritesTables) {
  const Ran ran = box_.run("gridwalk verify boggle --dict list --format csv",
                           "Words;Board;Score\ncats =cat;cat/xxs;2\ncat cats;cat/xxs\n");
  EXPECT_THAT(
      ran.lines(),
      ElementsAre("index,id,ok,faults,missing,too_short,not_in_list,not_on_board,precision,recall,"
                  "reason,error",
                  "0,,false,1 word is missing; 1 word is not in the list,cat,,'=cat,,0.5,0.5,,",
                  R"(1,,false,"score is empty, expected 2",,,,,1,1,,)"));
}

TEST_F(Verify, ASampleIsTheSameWhateverTheThreadsAndShards) {
  box_.run("gridwalk generate regions --count 5000 --seed 1 -o all");
  const std::string command = "gridwalk verify regions all --sample 0.02 ";
  const Ran sample = box_.run(command + "--threads 1");
  EXPECT_NEAR(sample.lines().size(), 100, 2);
  EXPECT_THAT(sample.out, StartsWith("{\"index\":0,\"ok\":true}\n{\"index\":34,"));
  EXPECT_EQ(box_.run(command + "--threads 4").out, sample.out);
  EXPECT_EQ(box_.run("for i in 0 1 2; do " + command + "--shard $i/3 -o $i; done; cat 0 1 2").out,
            sample.out);
  EXPECT_EQ(box_.run("gridwalk verify regions all --sample 0").exit_code, 2);
}

TEST_F(Verify, AnyValueInAnyFieldGetsAVerdict) {
  const std::vector<std::string> scraps{
      "null", "true", "-1",    "0",     "1",   "1e400",       R"("")",  R"("[")", R"("cat")",
      "{}",   "[]",   "[0,0]", "[0,1]", "0.5", R"("\u0000")", R"("X")", R"("é/")"};
  Random random(3);
  const auto value = [&](const auto& self, int depth) -> std::string {
    if (depth == 0 || random.chance(0.3)) return random.pick(scraps);
    std::string list = "[" + self(self, depth - 1);
    while (random.chance(0.5)) list += "," + self(self, depth - 1);
    return list + "]";
  };
  std::string lines;
  for (int i = 0; i < 2000; ++i) {
    lines += R"({"board":"XO/OX","word":"XO")";
    for (const std::string key : {"score", "paths", "extra_words", "found", "path", "result"}) {
      lines += ",\"" + key + "\":" + value(value, 3);
    }
    lines += "}\n";
  }
  for (const std::string task : {"boggle --dict list", "search", "regions"}) {
    const Ran ran = box_.run("gridwalk verify " + task, lines);
    EXPECT_EQ(ran.exit_code, 1) << ran.log;
    const auto has_verdict = [](const std::string& line) {
      return !json_field(line, "ok").empty();
    };
    EXPECT_EQ(std::ranges::count_if(ran.lines(), has_verdict), 2000) << task;
  }
}

}  // namespace
}  // namespace gridwalk::testing_support
