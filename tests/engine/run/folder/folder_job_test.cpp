// A result for each input.
#include <fmt/format.h>

#include <climits>
#include <set>

#include "engine/base/errors.h"
#include "tests/engine/run/job/jobs.h"
#include "tests/support/program_test.h"

namespace gridwalk::testing_support {
namespace {

using testing::HasSubstr;

class FolderJob : public ProgramTest {
 protected:
  void SetUp() override {
    output_of("mkdir -p in/late");
    box.write("in/a.txt", some_boards(30));
    box.write("in/b.csv", "board,day\nXXX/XOX/XXX,mon\n");
    box.write("in/late/a.txt", some_boards(250));
  }

  Ran night(const std::string& more = "") const {
    return box.run("gridwalk regions in --output-dir out --resume --report report " + more);
  }

  // Of each input in the report.
  std::string statuses() const {
    return output_of(R"(grep -o '"status":"[^"]*"' report | cut -d'"' -f4 | paste -sd,)");
  }

  void expect_results_of_single_runs(const std::string& command, const std::string& suffix) const {
    for (const std::string& name : lines_of("cd in; find . -type f | cut -c3-")) {
      box.run(fmt::format("gridwalk {} in/{} -o alone{}", command, name, suffix));
      EXPECT_EQ(unpacked_text(box.read(fmt::format("out/{}{}", name, suffix))),
                unpacked_text(box.read("alone" + suffix)))
          << command << " " << name;
    }
  }
};

TEST_F(FolderJob, EachResultIsThatOfARunOnItsFileAlone) {
  box.write("in/empty", "");
  box.write("in/large", some_boards(70'000));
  for (const auto& [command, suffix] : std::vector<std::pair<std::string, std::string>>{
           {"regions --fields index,captured,file,line --threads 1", ".jsonl"},
           {"regions --threads 5", ".csv.zst"},
           {"regions --top 3", ".jsonl.gz"},
           {"regions --summary --by file --threads 3", ".json"},
           {"search --word XO --word OO --word-counts", ".tsv"}}) {
    ASSERT_TRUE(ended_with(
        box.run(fmt::format("gridwalk {} in --output-dir out --suffix {}", command, suffix)), 1));
    expect_results_of_single_runs(command, suffix);
  }
}

TEST_F(FolderJob, ResultsHaveRelativeNamesAndTheFormatsEnding) {
  box.run("gridwalk regions in --output-dir out --format csv");
  box.run("gridwalk regions \"$PWD/in/late/a.txt\" --output-dir out --format text");
  box.run("cd out; echo ../in/late | gridwalk regions --files-from - --output-dir .");
  EXPECT_THAT(lines_of("cd out; find . -type f | LC_ALL=C sort"),
              testing::ElementsAre("./a.txt.csv", "./a.txt.txt", "./b.csv.csv",
                                   "./in/late/a.txt.jsonl", "./late/a.txt.csv"));
}

TEST_F(FolderJob, ResumesOnlyWhatIsNewOrChanged) {
  ASSERT_TRUE(ended_with(night(), 1));
  output_of("touch in/a.txt; echo XOX/XXX,tue >>in/b.csv; echo XX/XX >in/c");
  ASSERT_TRUE(ended_with(night(), 1));
  EXPECT_EQ(statuses(), "already done,written,written,already done\n");
  EXPECT_EQ(resumed_boards(box), 280);
  EXPECT_EQ(json_field(box.read("report"), "boards"), "283");
  expect_results_of_single_runs("regions", ".jsonl");

  output_of("ln -s in link; echo altered >>out/c.jsonl");
  box.run("gridwalk regions \"$PWD/link/./\" --output-dir ./out/ --resume --report report");
  EXPECT_EQ(statuses(), "already done,already done,written,already done\n");
}

TEST_F(FolderJob, AnotherJobIsRefusedByNameEvenIfEveryFileIsNew) {
  night();
  output_of("rm -r in/*; echo XX/XX >in/new");
  EXPECT_TRUE(ended_with(night("--fields captured"), 2, "What changed: fields."));
  EXPECT_TRUE(ended_with(night("--suffix .jsonl.zst"), 2, "What changed: suffix."));
  EXPECT_FALSE(box.has("out/new.jsonl"));
}

TEST_F(FolderJob, AResultIsNotReplacedByThatOfAnotherFile) {
  night();
  EXPECT_TRUE(ended_with(box.run("gridwalk regions in/late --output-dir out --resume"), 2,
                         "out/a.txt.jsonl is the result of another file, in/a.txt"));
  expect_results_of_single_runs("regions", ".jsonl");
  expect_refusal("gridwalk merge out", "needs no merge");
}

TEST_F(FolderJob, ListedFilesResumeHoweverTheyAreSpelled) {
  const std::string job =
      " -type f | gridwalk regions --files-from - --output-dir out --resume --errors bad";
  box.write("in/\xff", "XX/XX\n");
  EXPECT_TRUE(ended_with(night("--errors bad"), 1, "4 written"));
  output_of("rm -r out in/$'\\xff'");
  box.run("find ./in" + job);
  EXPECT_TRUE(ended_with(box.run("find \"$(pwd -P)/in\"" + job), 1, "0 written, 3 already done"));
}

TEST_F(FolderJob, AFileThatCannotBeReadFailsAlone) {
  output_of("ln -s nowhere in/gone; gzip <in/late/a.txt | head -c 300 >in/cut.gz");
  EXPECT_TRUE(ended_with(night(), 3, "in/cut.gz failed: in/cut.gz is cut short"));
  EXPECT_EQ(statuses(), "written,written,failed,failed,written\n");
  EXPECT_THAT(box.read("report"), HasSubstr(R"("failure":"in/cut.gz is cut short","retry":true)"));
  EXPECT_FALSE(box.has("out/cut.gz.jsonl") || box.has("out/gone.jsonl"));

  output_of("gzip <in/late/a.txt >in/cut.gz");
  EXPECT_TRUE(ended_with(night(), 2, "1 of 5 files failed"));
  output_of("rm in/gone");
  EXPECT_TRUE(ended_with(night(), 1));
  expect_results_of_single_runs("regions", ".jsonl");
}

TEST_F(FolderJob, LimitsOnErrorsAreForEachFile) {
  night();
  const std::string earlier = box.read("out/a.txt.jsonl");
  box.write("in/a.txt", "XX/X\nXX/X\nXX/XX\n");
  box.write("in/c", "XX/XX\n");
  EXPECT_TRUE(
      ended_with(night("--max-errors 5%"), 2, "in/a.txt failed: --max-errors: 2 of 3 records"));
  EXPECT_EQ(statuses(), "failed,already done,written,already done\n");
  EXPECT_EQ(box.read("out/a.txt.jsonl"), earlier);
  EXPECT_TRUE(ended_with(box.run("gridwalk regions in --output-dir o --fail-fast"), 1));
  EXPECT_EQ(output_of("find o -type f | sort"), "o/b.csv.jsonl\no/c.jsonl\n");
}

// Its first error line has the earlier spelling.
TEST_F(FolderJob, AnUnfinishedResultNeverMixesTwoSpellings) {
  box.write("in/late/a.txt", some_boards(100) + some_boards(70'000));
  box.run("gridwalk regions ./in --output-dir out --resume --max-errors 0.1%");
  ASSERT_TRUE(box.has("out/late/a.txt.jsonl.checkpoint"));
  night("--max-errors 0.1%");
  EXPECT_TRUE(ended_with(night(), 1, "resuming out/late/a.txt.jsonl at record 70100"));
  expect_results_of_single_runs("regions", ".jsonl");
}

TEST_F(FolderJob, OneFileHasTheErrorLinesOfAll) {
  box.write("in/c", "XX/X\n");
  const std::string wanted =
      "index,error\n0,\"in/c:1: row 2 has 1 cell, expected 2\"\n"
      "99,\"in/late/a.txt:100: row 2 has 1 cell, expected 2\"\n"
      "199,\"in/late/a.txt:200: row 2 has 1 cell, expected 2\"\n";
  for (int run = 0; run < 2; ++run) {
    night("--suffix .csv --fields index,error --errors bad.csv.zst");
    EXPECT_EQ(unpacked_text(box.read("bad.csv.zst")), wanted);
  }
  box.run("gridwalk regions in --output-dir once --errors bad");
  EXPECT_EQ(output_of("find once -type f | wc -l; cat once/c.jsonl"), "4\n");
}

TEST_F(FolderJob, ShardsDivideTheFilesWheneverTheyArrive) {
  output_of("for i in {1..20}; do echo XX/XX >in/$i; done");
  for (const char* const shard : {"0/3", "1/3", "2/3"}) {
    box.run(fmt::format("echo XX/XX >in/0{0}; gridwalk regions in --output-dir o{0} --shard {1}",
                        shard[0], shard));
    EXPECT_GT(lines_of(fmt::format("find o{} -type f", shard[0])).size(), 2);
  }
  EXPECT_EQ(output_of("find o? -type f ! -name '0*' | cut -c4- | sort"),
            output_of("find in -type f ! -name '0*' | cut -c4- | sed 's/$/.jsonl/' | sort"));
}

TEST_F(FolderJob, PackKeepsItsSeedForLaterFiles) {
  const std::string pack = "gridwalk pack sets --output-dir o --resume\n";
  output_of(R"(mkdir sets; echo '{"words":["winter","snow"]}' >sets/a;)" + pack +
            "cp sets/a sets/b;" + pack);
  EXPECT_EQ(box.read("o/b.jsonl"), box.read("o/a.jsonl"));
}

TEST_F(FolderJob, MistakesAreRefusedBeforeAnyResult) {
  for (const auto& [arguments, cause] : std::vector<std::pair<std::string, std::string>>{
           {"in in/late --output-dir out", "would have the same result, out/a.txt.jsonl"},
           {"--output-dir out", "it needs a folder or files"},
           {"- --output-dir out", "standard input has no name"},
           {"in --output-dir out -o x", "cannot be used with -o"},
           {"in --output-dir out --errors out/a.txt.jsonl",
            "is the name of the result of in/a.txt"},
           {"in --suffix .csv", "it needs --output-dir"},
           {"in --output-dir out --suffix csv", "is not an ending"},
           {"in --output-dir out --suffix .partial", "is kept for the files beside"},
           {"in --output-dir out --suffix .parquet", "promises parquet"},
           {"in --output-dir words.txt", "cannot make the folder words.txt"}}) {
    expect_refusal("gridwalk regions " + arguments, cause);
  }
  EXPECT_FALSE(box.has("out"));
  expect_refusal("mkdir out; flock out/.shard-0-of-1.partial gridwalk regions in --output-dir out",
                 "another run is writing");
}

TEST_F(FolderJob, ManyFilesNeedFewDescriptors) {
  output_of("for i in {1..300}; do echo XX/XX >in/$i; done");
  EXPECT_TRUE(ended_with(
      box.run(
          "ulimit -n 40; gridwalk regions in --output-dir out --resume --errors bad --threads 30"),
      1, "303 written"));
}

TEST_F(FolderJob, SurvivesBeingStoppedOrKilled) {
  for (int i = 0; i < 40; ++i) box.write(fmt::format("in/{}", i), some_boards(20'000 + i));
  for (const char* const signal : {"TERM", "KILL"}) {
    box.run(fmt::format(
        "rm -rf out; gridwalk regions in --output-dir out --resume --fields index,captured &\n"
        "until compgen -G 'out/*.jsonl*' >/dev/null; do :; done; kill -{} $!; wait",
        signal));
    EXPECT_TRUE(ended_with(night("--fields index,captured"), 1));
    EXPECT_EQ(output_of("find out -name '*.partial' -o -name '*.checkpoint' -o -name '*.new'"), "");
    EXPECT_EQ(
        output_of("rm -rf whole; gridwalk regions in --output-dir whole --fields index,captured"
                  " || diff -r -x '*.manifest' out whole"),
        "");
  }
}

// Fails one change, and checks that no result has its name before it is synced.
class DiskThatFailsOnce final : public Disk {
 public:
  explicit DiskThatFailsOnce(int step) : steps_left_(step) {}

  bool has_failed() const { return steps_left_ < 0; }

  void write(const File& file, std::string_view bytes) override {
    unsynced_.insert(file.path());
    step();
    Disk::write(file, bytes);
  }
  void sync(const File& file) override {
    step();
    unsynced_.erase(file.path());
  }
  void rename(const std::string& from, const std::string& to) override {
    EXPECT_FALSE(from.ends_with(".partial") && unsynced_.contains(from)) << from;
    step();
    Disk::rename(from, to);
  }

 private:
  void step() {
    if (steps_left_-- == 0) throw IoError("the disk is full");
  }

  int steps_left_;
  std::set<std::string> unsynced_;
};

TEST_F(FolderJob, WhicheverWriteFailsEachResultIsWholeOrAbsent) {
  const auto run_on = [&](Disk& disk) {
    std::vector<std::string> words{"regions",       box.path("in"), "--output-dir",
                                   box.path("out"), "--resume",     "--threads=1"};
    CommandLine line(*take_command(words));
    line.parse(words);
    line.find_inputs();
    Job job = line.make_job();
    job.output.disk = &disk;
    Report report;
    run_folder_job(job, line.inputs, *line.output_folder(), report);
  };
  const std::vector<std::string> names{"a.txt.jsonl", "b.csv.jsonl", "late/a.txt.jsonl"};
  run_on(Disk::real());
  output_of("mv out whole");
  for (int step = 0;; ++step) {
    std::filesystem::remove_all(box.path("out"));
    DiskThatFailsOnce disk(step);
    try {
      run_on(disk);
      ASSERT_FALSE(disk.has_failed());
      EXPECT_GT(step, 10);
      break;
    } catch (const IoError&) {
      for (const std::string& name : names)
        EXPECT_TRUE(!box.has("out/" + name) ||
                    box.read("out/" + name) == box.read("whole/" + name));
    }
    DiskThatFailsOnce sound(INT_MAX);
    run_on(sound);
    for (const std::string& name : names)
      EXPECT_EQ(box.read("out/" + name), box.read("whole/" + name));
  }
}

}  // namespace
}  // namespace gridwalk::testing_support
