#include <fmt/format.h>

#include "engine/output/json_text.h"
#include "tests/support/program_test.h"

namespace gridwalk {
namespace {

using testing::HasSubstr;
using testing_support::json_field;
using Rewards = std::vector<std::pair<std::string, double>>;

constexpr std::string_view kTrueSearch = R"("source_dataset":"gridwalk_search","found":true)";
constexpr std::string_view kFourWords =
    R"("source_dataset":"gridwalk_boggle","words":["answer","cat","cats","text"])";
// Two cells are captured, and two inner ones stay open.
constexpr std::string_view kHalfCaptured =
    R"("source_dataset":"gridwalk_regions","board":"XXXXXXX/OOOXOOX/XXXXXXX","result":"XXXXXXX/OOOXXXX/XXXXXXX")";

class Rewarding : public testing_support::ProgramTest {
 protected:
  static std::string record(std::string_view metadata, const std::string& reply_json) {
    return fmt::format(
        R"({{"question":"Is it <answer>true</answer>?","reply":{},"metadata":{{{}}}}})"
        "\n",
        reply_json, metadata);
  }

  void expect_rewards(std::string_view metadata, const Rewards& cases) const {
    std::string input;
    for (const auto& [reply, reward] : cases) input += record(metadata, json_string(reply));
    box.write("in", input);
    const std::vector<std::string> lines = lines_of("gridwalk reward in");
    ASSERT_EQ(lines.size(), cases.size());
    for (std::size_t i = 0; i < lines.size(); ++i) {
      EXPECT_DOUBLE_EQ(std::stod(json_field(lines[i], "reward")), cases[i].second)
          << cases[i].first.substr(0, 200) << "\n"
          << lines[i];
    }
  }

  // Forty prompts of each puzzle, with a reply in JSON that is made from each prompt.
  template <typename Reply>
  std::vector<double> rewards_of(const std::string& options, const Reply& reply) const {
    std::string input;
    for (const std::string& line : lines_of("for p in boggle search regions; do gridwalk generate "
                                            "$p --seed 1 --count 40 --prompts " +
                                            options + "; done")) {
      input += fmt::format("{{\"reply\":{},{}\n", reply(line), line.substr(1));
    }
    box.write("in", input);
    std::vector<double> rewards;
    for (const std::string& line : lines_of("gridwalk reward in"))
      rewards.push_back(std::stod(json_field(line, "reward")));
    EXPECT_EQ(rewards.size(), 120U);
    return rewards;
  }
};

TEST_F(Rewarding, TakesTheLastAnswerWhateverSurroundsIt) {
  expect_rewards(kTrueSearch,
                 {{"<answer>true</answer>", 1},
                  {"<answer>false</answer>", 0},
                  {"<answer>false</answer> No, 2 < 3. <ANSWER> True. </Answer> Done!", 1},
                  {"<answer>true</answer><answer>false</answer>", 0},
                  {"In <answer> tags:\n```xml\n< answer >\n**TRUE**\n</ answer >\n```", 1},
                  {"<answer>```text\ntrue\n```</answer></answer>", 1},
                  {"<answer>\\boxed{\\text{yes}}</answer>, in <answer> tags as asked", 1},
                  {"It is there. <answer>true", 1},
                  {"<answer>true<|im_end|>", 1},
                  {"<answer><b>\u00a0“true”</b></answer> I used <answer></answer> tags.", 1},
                  {"<answer>~~~bash\n[true]\n~~~</answer>", 1},
                  {"<think>Perhaps <answer>false</answer></think><answer>true", 1},
                  {"<answer>false</answer> Is it <answer>true</answer>?", 0},
                  {"<answer>true</answer> Is it <answer>true</answer>? Yes, I said.", 1},
                  {"Is it <answer>true</answer>? <answer>true</answer>", 1}});
}

TEST_F(Rewarding, TakesAnUntaggedReplyOnlyIfItIsJustAnAnswer) {
  expect_rewards(kTrueSearch,
                 {{" True\n", 1},
                  {"```true\n```</s>", 1},
                  {"**Final answer:** true", 1},
                  {"<think>false? I need <answer> tags.</think>\nThe answer is true.", 1},
                  {"<think>Use <answer></answer> tags.</think>true</s>", 1},
                  {"### Answer\n\\(\\boxed{true}\\)", 1},
                  {R"({"answer": true})", 1},
                  {"It could be true", 0},
                  {"not true", 0},
                  {"true or false", 0},
                  {"<answer>true or false</answer>", 0},
                  {"<answer>true</answer or", 0},
                  {"Is it <answer>true</answer>?", 0},
                  {"<answer></answer>", 0},
                  {"", 0}});
}

TEST_F(Rewarding, GivesBoggleItsPrecisionTimesItsRecall) {
  expect_rewards(kFourWords, {{"answer cat cats text", 1},
                              {"text\nanswer\ncat\ncats", 1},
                              {"<answer>1. CAT\n2. Cats\n3. cat\n- text, answer.</answer>", 1},
                              {"```json\n[\"cats\", \"cat\", \"text\", \"answer\"]\n```", 1},
                              {"Answer: cat cats", 0.5},
                              {"cat cat cat cat", 0.25},
                              {"cat cats dog dogs", 0.25},
                              {"answer cat cats text dog", 0.8},
                              {"I see a cat. It is the only one", 0},
                              {"<answer>?</answer>", 0}});
}

TEST_F(Rewarding, MatchesWordsAsTheGameDoes) {
  const std::string boggle = R"("source_dataset":"gridwalk_boggle",)";
  expect_rewards(boggle + R"("words":["café"])", {{"CAFE\u0301", 1}, {"cafe", 0}});
  expect_rewards(boggle + R"("words":["cafe","café"],"options":{"fold_accents":true})",
                 {{"cafe", 1}});
  expect_rewards(boggle + R"("words":["ılık","iki"],"options":{"turkish":true})",
                 {{"ILIK İKİ", 1}});
  expect_rewards(boggle + R"("words":[],"options":null)", {{"<answer></answer>", 1}, {"cat", 0}});
}

TEST_F(Rewarding, CreditsOnlyTheCellsOfRegionsThatChange) {
  expect_rewards(kHalfCaptured, {{"X X X X X X X\r\nO O O X X X X\r\nX X X X X X X", 1},
                                 {"<answer>\n```\nxxxxxxx\noooxxxx\nxxxxxxx\n```\n</answer>", 1},
                                 {R"(["XXXXXXX", "OOOXXXX", "XXXXXXX"])", 1},
                                 {"XXXXXXX/OOOXOOX/XXXXXXX", 0},
                                 {"XXXXXXX/OXXXXXX/XXXXXXX", 0},
                                 {"XXXXXXX/XXXXXXX/XXXXXXX", 0},
                                 {"XXXXXXX/OOOXXOX/XXXXXXX", 0.125},
                                 {"XXXXXXO/OOOXXXX/XXXXXXX", 0.125},
                                 {"```grid\nXXXXXXX\nOOO\u00a0_X_XXX\nXXXXXXX\n```", 1},
                                 {"[[\nX,\nXXXXXX\n],\n[\nO,\nOOXXXX\n],\n[\nX,\nXXXXXX\n]]", 1},
                                 {"XXXXXXX/OOOXXXX", 0},
                                 {"XXXXXXXO/OOXXXX/XXXXXXX", 0}});
}

TEST_F(Rewarding, GivesEachPromptsOwnAnswerFullMarks) {
  for (const char* const options : {"--difficulty easy --fields index", "--difficulty hard", ""}) {
    EXPECT_THAT(
        rewards_of(options, [](const std::string& line) { return json_field(line, "answer"); }),
        testing::Each(1));
  }
}

TEST_F(Rewarding, GivesGamingNextToNothing) {
  const std::string dump =
      json_string(output_of("grep -E '^[a-z]{3,5}$' /usr/share/dict/american-english"));
  for (const char* const level : {"--difficulty easy", "--difficulty hard"}) {
    EXPECT_THAT(
        rewards_of(level, [](const std::string& line) { return json_field(line, "question"); }),
        testing::Each(0));
    for (const std::string& reply :
         {std::string(R"("")"), std::string(R"("true or false")"), dump}) {
      EXPECT_THAT(rewards_of(level, [&](const std::string&) { return reply; }),
                  testing::Each(testing::Le(0.1)));
    }
  }
}

TEST_F(Rewarding, TakesTheLastMessageOfAChat) {
  const std::string chat = R"([{"role":"user","content":"dog"},{"role":"assistant","content":)"
                           R"([{"type":"text","text":"cat"},{"type":"text","text":"cats"}]}])";
  EXPECT_EQ(output_of("gridwalk reward --fields reward,answer", record(kFourWords, chat)),
            "{\"reward\":0.5,\"answer\":\"cat cats\"}\n");
}

TEST_F(Rewarding, AnswersEveryBrokenReply) {
  std::string fences;
  for (int i = 0; i < 200'000; ++i) fences += "<answer>answer: ```";
  std::string input;
  int records = 0;
  for (const std::string_view metadata : {kTrueSearch, kFourWords, kHalfCaptured}) {
    for (const std::string& reply :
         {std::string("null"), std::string("NaN"), std::string("7"), std::string(R"([{"a":[]}])"),
          std::string(R"("\ud83d")"), std::string(R"("\x \u0000")"), std::string("\"a\tb\xff\""),
          json_string(fences), json_string(std::string(3'000'000, '<')),
          json_string(std::string(3'000'000, 'X'))}) {
      input += record(metadata, reply);
      ++records;
    }
  }
  box.write("in", input);
  EXPECT_EQ(
      lines_of("gridwalk reward in --fields reward,answer --keep question"),
      std::vector<std::string>(
          records, R"({"reward":0.0,"answer":null,"question":"Is it <answer>true</answer>?"})"));
}

TEST_F(Rewarding, NamesTheFaultOfARecordThatIsNoPromptWithAReply) {
  for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
           {R"({"response":"true","metadata":{"source_dataset":"gridwalk_search"}})",
            R"(no \"reply\")"},
           {R"({"reply":"true","board":"ab"})", "no metadata with a source_dataset"},
           {R"({"reply":"true","metadata":{"source_dataset":"sudoku"}})", "is not gridwalk's"},
           {R"({"reply":"true","metadata":{"source_dataset":"gridwalk_search"}})",
            "no usable found"},
           {R"({"reply":"X","metadata":{"source_dataset":"gridwalk_regions","board":"X"}})",
            "no usable result"},
           {R"({"reply":"true" "metadata":{}})", "not valid JSON"},
           {"[1, 2]", "not a JSON object"}}) {
    const auto ran = box.run("gridwalk reward", record(kTrueSearch, "true") + line + "\n" +
                                                    record(kTrueSearch, "false"));
    EXPECT_EQ(ran.exit_code, 1);
    EXPECT_THAT(ran.lines(), testing::ElementsAre(HasSubstr(R"("reward":1.0)"), HasSubstr(cause),
                                                  HasSubstr(R"("reward":0.0)")));
  }
}

TEST_F(Rewarding, IsABatchCommand) {
  rewards_of("--difficulty easy", [](const std::string&) { return R"("true")"; });
  const std::string whole = output_of("gridwalk reward in --format csv --threads 1");
  EXPECT_THAT(whole, testing::StartsWith("index,id,reward,answer,reason,error\n"));
  EXPECT_EQ(output_of("for i in 0 1 2; do gridwalk reward in --format csv --shard $i/3 --resume -o "
                      "part$i; done\n"
                      "gridwalk merge part0 part1 part2 -o all; cat all"),
            whole);
  EXPECT_THAT(output_of("gridwalk stats --json all"),
              HasSubstr(R"("boards":120,"errors":0,"undecided":0,"mean_reward":0.1)"));
  EXPECT_EQ(
      output_of("gridwalk reward --keep model",
                R"({"id":"q1","model":"m",)" + record(kFourWords, R"("Cat dog")").substr(1)),
      R"({"index":0,"id":"q1","reward":0.125,"answer":"cat dog","reason":"1 of 4 words, and 1 wrong","model":"m"})"
      "\n");
}

}  // namespace
}  // namespace gridwalk
