#include <fmt/format.h>

#include <set>

#include "tests/support/program_test.h"

namespace gridwalk {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing_support::json_field;

class Datasets : public testing_support::ProgramTest {
 protected:
  static std::string generate(const std::string& options) {
    return "gridwalk generate " + options + " ";
  }

  double mean_of(const std::string& field, const std::string& options) const {
    double mean = 0;
    for (const std::string& line : lines_of(generate(options) + "--seed 1 --count 200"))
      mean += std::stod(json_field(line, field)) / 200;
    return mean;
  }

  std::string one_line(const std::string& options) const {
    return lines_of(generate(options) + "--seed 1").at(0);
  }
};

// A seed is a promise, and so is the wording: an output changes only with a row in
// engine/run/pipeline/revisions.h.
TEST_F(Datasets, SeedsGiveWhatTheyAlwaysGave) {
  box.write("own", "{rows} {columns} {board} {rules} {answer_format}");
  for (const auto& [options, pinned] : std::vector<std::pair<std::string, std::string>>{
           {"search --difficulty easy --prompts", "1180215190 26401"},
           {"search --difficulty medium --prompts", "1488768242 29914"},
           {"search --difficulty hard --prompts", "4023502547 31338"},
           {"search --difficulty hard --size 9x9 --letters abc", "3714122615 10302"},
           {"search --difficulty medium --word-length 8", "2758106899 6416"},
           {"regions --difficulty easy --prompts", "1211168041 35100"},
           {"regions --difficulty medium --prompts", "331211204 51300"},
           {"regions --difficulty hard --prompts", "30547109 74937"},
           {"boggle --dict words.txt --difficulty easy --prompts", "584550782 38115"},
           {"boggle --dict words.txt --difficulty medium --min-longest 5", "713949984 20047"},
           {"boggle --dict words.txt --difficulty hard --min-longest 5", "340777525 58045"},
           {"boggle --prompts", "3098829716 95265"},
           {"search --prompts --ask path", "2231779500 36554"},
           {"regions --split validation --template own", "3389588988 49019"},
       }) {
    EXPECT_EQ(output_of(generate(options) + "--seed 1 --count 40 | cksum"), pinned + "\n")
        << options;
  }
}

TEST_F(Datasets, EachMeasureRisesWithTheLevelAndNotBySizeAlone) {
  for (const auto& [puzzle, size, measure] :
       std::vector<std::array<std::string, 3>>{{"search", "6x6", "backtracks"},
                                               {"regions", "12x12", "turns"},
                                               {"regions", "12x12", "diagonal_leaks"},
                                               {"boggle", "4x4", "count"},
                                               {"boggle", "4x4", "longest"}}) {
    for (const std::string& sizing : {std::string(), "--size " + size}) {
      double below = 0;
      for (const char* const level : {"easy", "medium", "hard"}) {
        const double mean =
            mean_of(measure, fmt::format("{} --difficulty {} {}", puzzle, level, sizing));
        EXPECT_GT(mean, 1.1 * below) << measure << " at " << level << " " << sizing;
        below = mean;
      }
    }
  }
}

TEST_F(Datasets, EveryLevelIsRightAndTheSameHoweverItIsRun) {
  for (const std::string puzzle : {"boggle", "search", "regions"}) {
    for (const char* const level : {"easy", "medium", "hard"}) {
      const std::string command =
          generate(puzzle) +
          fmt::format("--difficulty {} --split train --prompts --seed 3 --count 30 ", level);
      const std::string whole = output_of(command + "--threads 1 | tee prompts");
      output_of("gridwalk verify " + puzzle + " prompts");
      EXPECT_EQ(output_of(command + "--threads 3 --kernel portable"), whole);
      EXPECT_EQ(output_of("for i in 0 1 2; do " + command + "--shard $i/3; done"), whole);
    }
  }
}

TEST_F(Datasets, ExplicitOptionsOverrideTheLevel) {
  const std::string search =
      one_line("search --difficulty hard --size 4x7 --word-length 18 --letters xyz --true-share 1");
  EXPECT_THAT(text_field(search, "board"), testing::MatchesRegex("([xyz]{7}/){3}[xyz]{7}"));
  EXPECT_EQ(text_field(search, "word").size(), 18U);
  EXPECT_EQ(json_field(search, "found"), "true");
  EXPECT_EQ(text_field(one_line("search --difficulty hard --size 4x4"), "word").size(), 14U);
  EXPECT_EQ(text_field(one_line("search --difficulty easy --word-length 18"), "board").size(), 41U);
  EXPECT_EQ(text_field(one_line("regions --difficulty hard --size 3x3 --density 1"), "board"),
            "OOO/OOO/OOO");
  EXPECT_GE(mean_of("captured", "regions --difficulty easy --min-captured 9"), 8.99);
  EXPECT_GE(mean_of("count", "boggle --difficulty easy --min-words 30"), 30);
  EXPECT_GE(mean_of("score", "boggle --difficulty easy --min-score 60"), 60);
  EXPECT_LE(mean_of("score", "boggle --difficulty hard --max-score 100"), 100);
  EXPECT_LE(mean_of("count", "boggle --difficulty hard --max-words 100"), 100);
  EXPECT_EQ(text_field(one_line("boggle --difficulty hard --dice classic"), "board").size(), 19U);
}

TEST_F(Datasets, SayWhereTheLevelCannotKeepItsWord) {
  const auto log_of = [&](const std::string& options) {
    return box.run(generate("search --difficulty hard " + options)).log;
  };
  EXPECT_THAT(log_of(""), Not(HasSubstr("warning")));
  EXPECT_THAT(log_of("--letters abcdefghijklm"), HasSubstr("a count of walks may tell"));
  EXPECT_THAT(log_of("--words words.txt --word-length 5"),
              HasSubstr("a walk that reuses cells may tell"));
  box.write("few", "cat\ndog\n");
  expect_refusal(generate("boggle --difficulty medium --dict few --size 2x2"),
                 "with --difficulty medium, a board needs 10 to 20 words");
}

TEST_F(Datasets, SplitsShareNoBoardWhateverTheirSeeds) {
  for (const std::string puzzle :
       {"regions --size 4x4", "search --size 3x3 --letters ab --word-length 5",
        "boggle --size 2x2 --letters list --dict abc"}) {
    box.write("abc", "abc\ndef\n");
    std::map<std::string, std::string> homes;
    for (const std::string split : {"train", "validation", "test"}) {
      const std::vector<std::string> boards = lines_of(fmt::format(
          "for seed in 1 2; do {} --split {} --seed $seed --count 300 --fields canonical; done",
          generate(puzzle), split));
      EXPECT_EQ(boards.size(), 600U);
      for (const std::string& board : boards)
        EXPECT_EQ(homes.emplace(board, split).first->second, split);
    }
  }
}

TEST_F(Datasets, ASplitCanBeUniqueAndSaysWhenItHasNoBoard) {
  const std::vector<std::string> boards = lines_of(
      generate("regions --size 4x4 --split test --unique --seed 1 --count 60 --fields canonical"));
  EXPECT_EQ(std::set(boards.begin(), boards.end()).size(), 60U);
  expect_refusal("for split in train test; do " +
                     generate("regions --size 1x1 --split $split > out || exit") + "; done",
                 "--split: 10000 boards in a row belong to other splits");
}

TEST_F(Datasets, AResumeMustAskForTheSameSet) {
  box.write("own", "{board}");
  const std::string job = generate("regions --seed 1 --resume -o out --prompts");
  output_of(job + "--difficulty easy --size 6x6");
  expect_refusal(job + "--difficulty medium --size 6x6", "difficulty");
  expect_refusal(job + "--difficulty easy --size 6x6 --split test", "split");
  expect_refusal(job + "--difficulty easy --size 6x6 --template own", "template");
}

TEST_F(Datasets, PromptsStateTheRulesInForceAndCarryWhatMarkingNeeds) {
  const std::string prompt = one_line(
      "boggle --difficulty medium --prompts --fields score --min-length 4 --neighbours 4 --plant "
      "quiet "
      "--min-words 1 --shape .xxx/xxxx/xxxx");
  for (
      const char* const part :
      {"4 or more letters", "but not diagonally", "A dot is a hole", "counts as two letters",
       "<answer>",
       R"("source_dataset":"gridwalk_boggle","source_index":0,"options":{"neighbours":4,"min_length":4,"q":"qu")",
       R"("board":")", R"("words":[)", R"("difficulty":{"level":"medium"})"}) {
    EXPECT_THAT(prompt, HasSubstr(part));
  }
  EXPECT_THAT(one_line("search --difficulty easy --prompts --neighbours 8 --letters aAbc"),
              testing::AllOf(HasSubstr("across, down or diagonally"),
                             HasSubstr("A capital does not match")));
}

TEST_F(Datasets, ATemplateGivesTheWording) {
  box.write("own", "\xef\xbb\xbf{{\"Wort\": {word}}} {rows}×{columns}\r\n{board}\r\n");
  EXPECT_THAT(
      one_line("search --template own --size 1x2 --word-length 2 --letters a --true-share 1"),
      testing::StartsWith(R"({"question":"{\"Wort\": aa} 1×2\na a","answer":"true",)"));
}

TEST_F(Datasets, ATemplateIsRefusedByTheNameOfItsFault) {
  for (const auto& [puzzle, text, cause] : std::vector<std::array<std::string, 3>>{
           {"search", "{board} {word} {grid}",
            "--template: there is no place {grid} here; choose from {board}"},
           {"regions", "{board} {word}", "there is no place {word}"},
           {"regions", "{board} \\boxed{}", "write a brace twice"},
           {"regions", "{board} {rules", "there is no place {rules "},
           {"regions", "{board} }", "there is no place }"},
           {"boggle", "", "it has no {board}"},
           {"search", "{board}", "it has no {word}"},
           {"regions --summary", "{board}", "--summary cannot be used with --template"},
           {"regions -o own", "{board}", "would overwrite"}}) {
    box.write("own", text);
    expect_refusal(generate(puzzle) + "--template own", cause);
  }
}

}  // namespace
}  // namespace gridwalk
