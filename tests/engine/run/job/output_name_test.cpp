#include <string>

#include <fmt/format.h>

#include "tests/engine/run/job/jobs.h"

namespace gridwalk::testing_support {
namespace {

class OutputName : public testing::Test {
 protected:
  OutputName() { box.write("in", "XX/XO\n"); }

  Sandbox box;
};

TEST_F(OutputName, ChoosesTheFormat) {
  for (const auto& [command, name, option] : std::vector<std::array<std::string, 3>>{
           {"regions in", "x.csv", "--format csv"},
           {"generate search --seed 1", "x.TSV.gz", "--format tsv"},
           {"optimize --seed 1 --evaluations 9", "x.csv", "--format csv"},
           {"show in", "x.html", "--html"},
           {"regions in", "x.json", ""},
           {"regions in", "x.txt", ""},
           {"regions in", "csv", ""}}) {
    const Ran ran = box.run(fmt::format("gridwalk {} -o {}", command, name));
    EXPECT_THAT(ran.log, testing::Not(testing::HasSubstr("warning")));
    EXPECT_EQ(unpacked_text(box.read(name)),
              box.run(fmt::format("gridwalk {} {}", command, option)).out);
  }
  EXPECT_THAT(box.run("gridwalk slurm --shards 2 --dry-run -- regions in -o y.csv").out,
              testing::ContainsRegex("regions --format=csv.*merge .*--format=csv"));
}

TEST_F(OutputName, ThatPromisesAnotherFormatIsRefused) {
  box.run("gridwalk regions in --shard 0/1 -o part");
  const std::vector<std::string> files = box.files();
  for (const std::string command :
       {"regions in -o x.parquet", "regions in -o x.xlsx", "regions in -o x.jsonl.xz",
        "regions in --summary -o x.csv", "generate search --prompts -o x.csv",
        "regions in --errors x.csv", "regions in --report x.csv", "regions in -o x.csv.GZ",
        "show in -o x.pdf", "merge part -o x.csv",
        "slurm --shards 2 --dry-run -- regions in -o x.parquet"}) {
    EXPECT_TRUE(ended_with(box.run("gridwalk " + command), 2, "promises")) << command;
  }
  EXPECT_EQ(box.files(), files);
}

TEST_F(OutputName, YieldsToTheOption) {
  EXPECT_TRUE(ended_with(box.run("gridwalk regions in --format jsonl --shard 0/1 -o x.csv"), 0,
                         "would hold jsonl"));
  EXPECT_TRUE(ended_with(box.run("gridwalk merge x.csv --format jsonl -o y.csv"), 0));
  EXPECT_EQ(json_field(box.read("y.csv"), "captured"), "0");
  EXPECT_TRUE(ended_with(box.run("gridwalk merge x.csv --format csv -o y.csv"), 2, "are jsonl"));
}

}  // namespace
}  // namespace gridwalk::testing_support
