// Merging gives a single run's bytes, or names the part that prevents it.
#include <fmt/format.h>

#include "tests/engine/run/job/jobs.h"

namespace gridwalk::testing_support {
namespace {

class Merge : public testing::Test {
 protected:
  void SetUp() override {
    box.write("boards", some_boards(300));
    whole = box.run(R"(
      job() { gridwalk regions boards --format csv "$@"; }
      job --shard 0/3 -o a; job --shard 1/3 -o b.gz; job --shard 2/3 -o c.zst; job)")
                .out;
    ASSERT_EQ(split(whole, '\n').size(), 301U);
  }

  void expect_refusal(const std::string& script, const std::string& named) {
    for (const char* output : {"out", "out.gz", "out.zst", "-"}) {
      box.write(output, "earlier");
      const Ran ran = box.run(script + " -o " + output);
      EXPECT_TRUE(ended_with(ran, 2, named)) << output;
      EXPECT_EQ(ran.out, "");
      EXPECT_EQ(box.read(output), "earlier");
      EXPECT_FALSE(box.has(std::string(output) + ".partial"));
    }
  }

  Sandbox box;
  std::string whole;
};

TEST_F(Merge, TakesAnyOrderAndCompression) {
  for (const char* parts : {"a b.gz c.zst", "c.zst a b.gz", "b.gz* c.zst* a*"}) {
    for (const char* output :
         {"", "-o out; cat out", "-o out.gz; gzip -dc out.gz", "-o out.zst; zstd -dc out.zst"}) {
      const Ran ran = box.run(fmt::format("rm -f out*; gridwalk merge {} {}", parts, output));
      EXPECT_TRUE(ended_with(ran, *output == 0 ? 1 : 0));
      EXPECT_TRUE(ran.out == whole) << parts << output << ran.log;
    }
  }
}

TEST_F(Merge, EndsWithTheCountsAndExitCodeOfTheWholeJob) {
  EXPECT_TRUE(ended_with(box.run("gridwalk merge a b.gz c.zst -o out --report report"), 1));
  EXPECT_EQ(json_field(box.read("report"), "boards"), "300");
  EXPECT_EQ(json_field(box.read("report"), "errors"), "3");
  EXPECT_FALSE(box.has("out.manifest"));
}

TEST_F(Merge, WithResumeLeavesAJobThatIsFoundDone) {
  const std::string merge = "gridwalk merge a b.gz c.zst -o out --resume";
  EXPECT_TRUE(ended_with(box.run(merge), 1));
  EXPECT_TRUE(ended_with(box.run(merge), 1, "already complete"));
  EXPECT_TRUE(ended_with(box.run("gridwalk regions boards --format csv -o out --resume"), 1,
                         "already complete"));
}

TEST_F(Merge, DoesNotContinueARunThatStoppedInsideAShard) {
  box.run("gridwalk regions boards --format csv -o out --resume --fail-fast");
  EXPECT_TRUE(ended_with(box.run("gridwalk merge a b.gz c.zst -o out --resume"), 2,
                         "out.checkpoint is not of a merge"));
}

TEST_F(Merge, NamesAMissingPart) {
  expect_refusal("gridwalk merge a c.zst", "shard 1/3 is missing");
  expect_refusal("gridwalk merge a", "shards 1/3 to 2/3 are missing");
  expect_refusal("gridwalk merge a b.gz nowhere", "nowhere is missing");
  expect_refusal("gridwalk merge", "no part was given");
  box.run("gridwalk regions boards --format csv --shard 2/3 -o d --resume --fail-fast");
  expect_refusal("gridwalk merge a b.gz d", "d is unfinished");
}

TEST_F(Merge, NamesARepeatedPart) {
  expect_refusal("gridwalk merge a b.gz c.zst b.gz", "shard 1/3 is repeated: b.gz and b.gz");
  box.run("cp a copy; cp a.manifest copy.manifest");
  expect_refusal("gridwalk merge a copy c.zst", "repeated: a and copy; shard 1/3 is missing");
}

TEST_F(Merge, NamesACutOrAlteredPart) {
  for (const std::string part : {"a", "b.gz", "c.zst"}) {
    const std::string bytes = box.read(part);
    box.write(part, bytes.substr(0, bytes.size() - 1));
    expect_refusal("gridwalk merge a b.gz c.zst", part + " is cut short");
    box.write(part, bytes + "\n");
    expect_refusal("gridwalk merge a b.gz c.zst", part + " has been altered");
    for (const std::size_t at : {std::size_t{0}, bytes.size() / 2, bytes.size() - 1}) {
      std::string changed = bytes;
      changed[at] ^= 1;
      box.write(part, changed);
      expect_refusal("gridwalk merge a b.gz c.zst", part + " has been altered");
    }
    box.write(part, bytes);
  }
}

TEST_F(Merge, NamesAManifestThatIsMissingOrDamaged) {
  expect_refusal("gridwalk merge a b.gz boards", "boards.manifest is missing");
  box.run(R"(sed -i 's/"errors":1/"errors":0/' a.manifest)");
  expect_refusal("gridwalk merge a b.gz c.zst", "a.manifest is damaged");
}

TEST_F(Merge, NamesAForeignPartEvenIfItComesFirst) {
  box.run(R"(
    gridwalk regions boards --format csv --shard 0/3 --fields result -o fields
    gridwalk regions boards --format csv --shard 0/4 -o split
    sed -i 1s/X/O/ boards; gridwalk regions boards --format csv --shard 0/3 -o input)");
  expect_refusal("gridwalk merge fields b.gz c.zst",
                 "fields is of another job than c.zst (other fields)");
  expect_refusal("gridwalk merge split b.gz c.zst", "split is of another job");
  expect_refusal("gridwalk merge input b.gz c.zst", "input is of another job");
}

TEST_F(Merge, DoesNotOverwriteAPart) {
  EXPECT_TRUE(ended_with(box.run("gridwalk merge a b.gz c.zst -o a"), 2, "would overwrite a"));
}

}  // namespace
}  // namespace gridwalk::testing_support
