// Shards, with a plan or without, add up to a single run for every form of input.
#include <fmt/format.h>

#include "engine/run/job/split.h"
#include "tests/engine/run/job/jobs.h"

namespace gridwalk::testing_support {
namespace {

void expect_shards_add_up(const Sandbox& box, const std::string& line, int shards,
                          const std::string& ending = "", const std::string& output = "out") {
  SCOPED_TRACE(fmt::format("{} in {} shards", line, shards));
  const Ran single = box.run("gridwalk " + line);
  ASSERT_LE(single.exit_code, 1) << single.log;
  box.write("plan", to_text(make_plan(job_of(line, box.path(output)), shards)));
  for (const char* plan : {"", "--plan plan"}) {
    const Ran merged = box.run(fmt::format(R"(
      rm -f part* {3}
      for i in $(seq 0 $(({1} - 1))); do gridwalk {0} --shard $i/{1} {4} -o part$i{2}; done
      gridwalk merge part* -o {3})",
                                           line, shards, ending, output, plan));
    EXPECT_TRUE(ended_with(merged, single.exit_code));
    EXPECT_TRUE(unpacked_text(box.read(output)) == single.out) << plan;
  }
}

// Each script turns `boards` into `in`. The files are longer than the reader's window.
TEST(Shards, AddUpForEveryInputForm) {
  const Sandbox box(Sandbox::Medium::kMemory);
  box.write("boards", some_boards(20'000));
  for (const char* script : {
           R"(cp boards in)",
           R"({ printf '\357\273\277My boards\n\n'; sed 's/$/\r/; 0~7i# note' boards; } >in)",
           R"(tr '\n' '\r' <boards | head -c -1 >in)",
           R"(sed 's|$|\n|; s|/|\n|g' boards >in)",
           R"({ echo 4 4; sed 's|$|\n|; s|/|\n|g' boards | sed 's/./& /g'; } >in)",
           R"(awk '{ printf "{\"id\":%d,\"board\":\"%s\"}\n", NR, $0 }' boards >in)",
           R"(sed 's|.*|{\n"board":\n["&"]\n}|; s|/|","|g' boards >in)",
           R"({ echo [; sed 's/.*/{"board":"&"}/; $!s/$/,/' boards; echo ]; } | tr -d '\n' >in)",
           R"({ echo id,board; sed 's/.*/"two\nlines",&/' boards; } >in)",
           R"({ echo id,board; sed 's/^/café,/' boards; } >in)",
           R"(iconv -t UTF-16 boards >in)",
           R"(gzip -1 <boards >in)",
           R"(zstd <boards >in)",
       }) {
    SCOPED_TRACE(script);
    ASSERT_TRUE(ended_with(box.run(script), 0));
    ASSERT_TRUE(ended_with(box.run("gridwalk regions in"), 1, "20000 boards, 200 errors"));
    expect_shards_add_up(box, "regions " + box.path("in"), 3);
  }
}

TEST(Shards, AddUpOverSeveralFiles) {
  const Sandbox box;
  box.write("a", some_boards(4));
  box.write("b", "");
  box.write("c", "id,board\n1,XO/OX\n2,XX/X\n3,XXX/XOX/XXX\n4,O/O\n");
  const std::string line =
      fmt::format("regions --format tsv {} {} {}", box.path("a"), box.path("b"), box.path("c"));
  for (const int shards : {1, 2, 3}) expect_shards_add_up(box, line, shards);
}

TEST(Shards, MayOutnumberTheRecords) {
  const Sandbox box;
  for (const int records : {0, 2}) {
    box.write("in", some_boards(records));
    for (const char* format : {"csv", "jsonl"}) {
      const std::string line = fmt::format("regions {} --format {}", box.path("in"), format);
      expect_shards_add_up(box, line, 4, ".gz", "out.zst");
      expect_shards_add_up(box, line, 4, ".zst", "out.gz");
      EXPECT_TRUE(ended_with(box.run("gzip -t out.gz && zstd -t out.zst part?.zst"), 0));
    }
  }
}

TEST(Shards, AddUpForEveryTask) {
  const Sandbox box;
  box.write("words", "cat\ncats\nact\n");
  box.write("boggle", "cat/xxs\nact/xxx\nxx/x\ntac/s..\n");
  box.write("search",
            "[[\"A\",\"B\"]]\n\"AB\"\n[[\"C\",\"D\"]]\n[\"DC\",\"X\"]\n[[\"E\"]]\n\"E\"\n");
  const std::string dict = " --dict " + box.path("words");
  expect_shards_add_up(box, "boggle " + box.path("boggle") + dict, 3);
  expect_shards_add_up(box, "search " + box.path("search"), 3);
  box.write("results", R"({"board":"X/O","result":"X/O"}
{"board":"XXX/XOX/XXX","result":"XXX/XOX/XXX"}
{"board":"XXX/XOX/XXX","captured":1})");
  expect_shards_add_up(box, "verify regions " + box.path("results"), 3);
  for (const std::string& task : {"boggle" + dict, std::string("search"), std::string("regions")}) {
    expect_shards_add_up(box, "generate " + task + " --seed 3 --count 10", 3);
  }
}

TEST(Shards, RefuseAPlanThatNoLongerFits) {
  const Sandbox box;
  box.write("in", some_boards(9));
  const std::string line = "regions " + box.path("in");
  const std::string plan = to_text(make_plan(job_of(line, box.path("out")), 3));
  const auto shard = [&](const std::string& more) {
    return box.run("gridwalk " + line + " --plan plan -o out " + more);
  };
  box.write("plan", plan.substr(0, plan.size() - 9));
  EXPECT_TRUE(ended_with(shard("--shard 0/3"), 2, "plan is missing or damaged"));
  box.write("plan", plan);
  EXPECT_TRUE(ended_with(shard(""), 2, "--plan needs --shard"));
  EXPECT_TRUE(ended_with(shard("--shard 3/4"), 2, "What changed: number of shards"));
  EXPECT_TRUE(ended_with(shard("--shard 0/3 --fields result"), 2, "What changed: fields"));
  box.write("in", some_boards(10));
  EXPECT_TRUE(ended_with(shard("--shard 0/3"), 2, "What changed: input"));
  EXPECT_FALSE(box.has("out"));
}

// The middle of the file is spoilt behind the plan's back: a shard that read it would go astray.
TEST(Shards, WithAPlanSkipTheOtherShardsBytes) {
  const Sandbox box;
  std::string boards = some_boards(200'000);
  box.write("in", boards);
  const std::string line = "regions --fields captured " + box.path("in");
  box.write("plan", to_text(make_plan(job_of(line, box.path("out")), 10)));
  const std::string last = box.run("gridwalk " + line + " --shard 9/10").out;

  const auto written = std::filesystem::last_write_time(box.path("in"));
  box.write("in", boards.replace(boards.size() / 2, 1000, 1000, '\n'));
  std::filesystem::last_write_time(box.path("in"), written);
  EXPECT_TRUE(box.run("gridwalk " + line + " --shard 9/10 --plan plan").out == last);
  EXPECT_FALSE(box.run("gridwalk " + line + " --shard 9/10").out == last);
}

}  // namespace
}  // namespace gridwalk::testing_support
