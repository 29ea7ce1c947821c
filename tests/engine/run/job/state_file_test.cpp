#include "engine/run/job/job_state.h"

#include <fmt/format.h>

#include "engine/run/pipeline/task.h"
#include "engine/run/reduce/top_lines.h"
#include "tests/engine/run/job/jobs.h"

namespace gridwalk::testing_support {
namespace {

std::string answer_of(const Reduction& reduction) {
  std::string lines;
  reduction.write({}, [&](std::string_view line) { lines += line; });
  return lines;
}

class StateFile : public testing::Test {
 protected:
  // Several pieces of it, with all that could be taken for the end of one.
  void save_large(Reduction& reduction) const {
    const auto writer = Sink{Format::kCsv}.writer_for(Schema("word"));
    const auto sink = reduction.make_sink(writer.get());
    Batch batch;
    for (int i = 0; i < 30'000; ++i)
      sink->take({{"word", fmt::format(R"({0}"],[1,"\",{0:60},"reduced":\)", i)}}, i % 7, batch);
    sink->commit();
    write_state(Disk::real(), path, {}, [&](const TakeText& take) { reduction.save(take); });
  }

  Sandbox box;
  const std::string path = box.path("state");
};

TEST_F(StateFile, ALargeReductionComesBackWhole) {
  TopLines top(25'000, "a[\"\n");
  TopLines top_again(25'000, "");
  const auto words = make_word_table({}, {"word"});
  const auto words_again = make_word_table({}, {});
  for (const auto& [saved, loaded] :
       {std::pair<Reduction*, Reduction*>{&top, &top_again}, {words.get(), words_again.get()}}) {
    save_large(*saved);
    ASSERT_GT(box.read("state").size(), 2'000'000U);
    ASSERT_TRUE(read_state(path).has_value());
    load_reduced(path, *loaded);
    EXPECT_TRUE(answer_of(*loaded) == answer_of(*saved));
  }
}

TEST_F(StateFile, DamageWithinTheReductionIsFound) {
  TopLines top(25'000, "");
  save_large(top);
  std::string text = box.read("state");
  text[text.size() / 2] ^= 1;
  box.write("state", text);
  EXPECT_FALSE(read_state(path).has_value());
}

TEST_F(StateFile, AWholeJobsManifestIsSmallAndStillMerges) {
  box.write("boards", some_boards(5000));
  ASSERT_TRUE(ended_with(box.run("gridwalk regions boards --top 5000 --resume -o out"), 1));
  EXPECT_LT(box.read("out.manifest").size(), 2000U);
  EXPECT_TRUE(box.run("gridwalk merge out").out == box.read("out"));
}

TEST(FinishedJob, KeepsTheReportOfTheRunThatDidIt) {
  const Sandbox box;
  box.write("boards", some_boards(50));
  const std::string job = "gridwalk regions boards --resume -o out --report report";
  ASSERT_TRUE(ended_with(box.run(job), 0));
  const std::string report = box.read("report");
  EXPECT_TRUE(ended_with(box.run(job), 0, "already complete"));
  EXPECT_EQ(box.read("report"), report);
  EXPECT_FALSE(box.has("report.partial"));

  box.write("report", R"({"finished":false})");
  EXPECT_TRUE(ended_with(box.run(job), 0));
  EXPECT_EQ(json_field(box.read("report"), "boards"), "50");
  EXPECT_EQ(json_field(box.read("report"), "boards_per_second"), "null");
}

TEST(FolderOfParts, IsMergedLessTheOutputInIt) {
  const Sandbox box;
  box.write("boards", some_boards(50));
  box.run(
      "mkdir d; for i in 0 1 2; do gridwalk regions boards --shard $i/3 -o d/$i --errors d/$i.bad; "
      "done");
  for (int run = 0; run < 2; ++run) {
    EXPECT_TRUE(ended_with(box.run("gridwalk merge d --resume -o d/all"), 0));
    EXPECT_EQ(box.read("d/all"), box.run("gridwalk regions boards").out);
  }
  EXPECT_TRUE(ended_with(box.run("rm d/1* d/all*; gridwalk merge d"), 2, "shard 1/3 is missing"));
  EXPECT_TRUE(ended_with(box.run("gridwalk merge d -o d/0"), 2));
}

}  // namespace
}  // namespace gridwalk::testing_support
