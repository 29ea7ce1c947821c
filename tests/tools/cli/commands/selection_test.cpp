// A selection gives those lines of a full run that meet it, and hides no problem.
#include <functional>

#include "tests/engine/run/job/jobs.h"
#include "tests/support/program_test.h"

namespace gridwalk::testing_support {
namespace {

using testing::HasSubstr;

class SelectedLines : public ProgramTest {
 protected:
  using Wanted = std::function<bool(const std::string& line)>;

  void expect_filter(const std::string& full, const std::string& selection, const Wanted& wanted) {
    const std::string all = output_of(full);
    std::string kept;
    for (const std::string& line : split(all, '\n')) kept += wanted(line) ? line + "\n" : "";
    EXPECT_TRUE(!kept.empty() && kept != all) << selection << " tests nothing";
    const std::string selecting = full + " " + selection;
    for (const char* how : {" --threads 1", " --threads 3", " --kernel portable"}) {
      EXPECT_TRUE(output_of(selecting + how) == kept) << selecting << how;
    }
  }

  static Wanted between(const char* key, int least, int most) {
    return [=](const std::string& line) {
      const int value = std::stoi(json_field(line, key));
      return value >= least && value <= most;
    };
  }

  static bool lists(const std::string& line, const std::string& word) {
    return json_field(line, "words").find('"' + word + '"') != std::string::npos;
  }

  // Of the sizes of every kernel, mixed.
  void make_boggle_boards() {
    output_of(R"(for size in 3x3 4x4 5x5 9x9; do
      gridwalk generate boggle --dict words.txt --letters list --seed 1 --count 300 --size $size \
        --fields board; done | sort > boards)");
  }

  std::string boggle = "gridwalk boggle boards --dict words.txt";
};

TEST_F(SelectedLines, OfBoggleByNumbers) {
  make_boggle_boards();
  for (const char* fields : {"", " --fields count,score", " --fields index,score,count,paths"}) {
    const std::string full = boggle + fields;
    expect_filter(full, "--min-score 90", between("score", 90, INT_MAX));
    expect_filter(full, "--max-score 20", between("score", 0, 20));
    expect_filter(full, "--min-score 30 --max-score 30", between("score", 30, 30));
    expect_filter(full, "--min-words 20 --max-words 40", between("count", 20, 40));
  }
}

TEST_F(SelectedLines, OfBoggleByWords) {
  make_boggle_boards();
  expect_filter(boggle, "--has-word STONE", [](auto& line) { return lists(line, "stone"); });
  expect_filter(boggle, "--has-word thin --has-word stone",
                [](auto& line) { return lists(line, "thin") && lists(line, "stone"); });
  expect_filter(boggle, "--has-word thin --max-score 200",
                [](auto& line) { return lists(line, "thin") && between("score", 0, 200)(line); });
}

TEST_F(SelectedLines, NeedNotShowWhatTheyAreChosenBy) {
  EXPECT_EQ(output_of("printf 'ca/xx\\ncat/xxs\\nca/tx\\n' | gridwalk boggle --dict words.txt "
                      "--min-score 2 --has-word cat --fields index --format csv"),
            "index\n1\n");
}

TEST_F(SelectedLines, OfSearchAndRegions) {
  output_of("gridwalk generate search --seed 1 --count 900 > boards");
  for (const std::string found : {"true", "false"}) {
    expect_filter("gridwalk search boards", "--found " + found,
                  [&](auto& line) { return json_field(line, "found") == found; });
  }
  output_of("gridwalk generate regions --seed 1 --count 900 > boards");
  expect_filter("gridwalk regions boards", "--min-captured 9", between("captured", 9, INT_MAX));
}

TEST_F(SelectedLines, IncludeBadAndUndecidedRecords) {
  const Ran bad = box.run("gridwalk regions --min-captured 5 --fields index", "XX/XO\nXX/X\n");
  EXPECT_TRUE(ended_with(bad, 1, "2 boards, 1 error"));
  EXPECT_THAT(bad.lines(), testing::ElementsAre(HasSubstr(R"({"index":1,"error":"row 2 has)")));

  box.write("boards", "aaaaaa/aaaaaa/aaaaaa/aaaaaa/aaaaaa/aaaaaa\n");
  const std::string search = "gridwalk search boards --budget 1 --word " + std::string(30, 'a');
  for (const char* found : {" --found true", " --found false"}) {
    const Ran undecided = box.run(search + found);
    EXPECT_TRUE(ended_with(undecided, 1, "1 undecided"));
    EXPECT_EQ(json_field(undecided.out, "found"), "null");
  }
}

TEST_F(SelectedLines, ThatNoBoardCouldMeetAreRefused) {
  const std::string one = "gridwalk boggle --board cat/xxs --dict words.txt ";
  expect_refusal(one + "--min-score 3 --max-score 2", "--min-score 3 is more than --max-score 2");
  expect_refusal(one + "--min-words 3 --max-words 2", "--min-words 3 is more than --max-words 2");
  expect_refusal(one + "--has-word zebra", "zebra");
  expect_refusal(one + "--has-word cat --min-length 4", "cat");
  expect_refusal("gridwalk search --board a --word a --found maybe", "true");
}

}  // namespace
}  // namespace gridwalk::testing_support
