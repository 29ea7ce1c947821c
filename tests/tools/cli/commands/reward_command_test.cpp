#include <fmt/format.h>

#include "engine/records/json/json_text.h"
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

TEST_F(Rewarding, TakesAnUntaggedReplyOnlyIfItEndsInAnAnswer) {
  expect_rewards(kTrueSearch,
                 {{" True\n", 1},
                  {"```true\n```</s>", 1},
                  {"**Final answer:** true", 1},
                  {"<think>false? I need <answer> tags.</think>\nThe answer is true.", 1},
                  {"<think>Use <answer></answer> tags.</think>true</s>", 1},
                  {"### Answer\n\\(\\boxed{true}\\)", 1},
                  {R"({"answer": true})", 1},
                  {"The c touches the a.\n\nAnswer: **true**", 1},
                  {"Answer: false\nNo, wait. So the answer is true.", 1},
                  {"It is there, so $\\boxed{\\text{true}}$ is the answer.", 1},
                  {"I checked.\n\n**Final Answer**\n\\[ \\boxed{true} \\]", 1},
                  {"My answer is true, because the path exists.", 1},
                  {"Answer: Yes, the word can be spelled.\n\nLet me know if you want the path!", 1},
                  {R"({"answer": "true", "reasoning": "a path exists"})", 1},
                  {"I traced it. <|begin_of_box|>true<|end_of_box|>", 1},
                  {"Answer: true\nWait, that uses a cell twice.", 0},
                  {"Answer: true\nSo it is false.", 0},
                  {"Answer: true, or perhaps it isn't", 0},
                  {"If the last e is adjacent, the answer is true.", 0},
                  {"Perhaps \\boxed{true}, but let me check the", 0},
                  {"Is the answer true?", 0},
                  {"It could be true", 0},
                  {"not true", 0},
                  {"true or false", 0},
                  {"<answer>true or false</answer>", 0},
                  {"<answer>true</answer or", 0},
                  {"Is it <answer>true</answer>?", 0},
                  {"<answer></answer>", 0},
                  {"", 0}});
}

TEST_F(Rewarding, NeverMarksThinking) {
  expect_rewards(kTrueSearch,
                 {{"<think><answer>true</answer></think>\nfalse", 0},
                  {"<think><answer>true</answer></think>", 0},
                  {"<answer>true</answer></think>I cannot tell.", 0},
                  {"<think>I could say <answer>true</answer>, but", 0},
                  {"<thinking>Answer: true", 0},
                  {"analysisWe think <answer>true</answer> but", 0},
                  {"analysisWe think false.assistantfinaltrue", 1},
                  {"<think> section one: <answer>true</answer>", 0},
                  {"[THINK]\\boxed{true}", 0},
                  {"<|channel|>analysis<|message|><answer>true</answer>", 0},
                  {"<answer>true</answer><think>Or is it", 0},
                  {"<|channel|>analysis<|message|>false?<|channel|>final<|message|>true", 1},
                  {"<reasoning><answer>false</answer></reasoning>true", 1},
                  {"<answer>true</answer><think><answer>false</answer></think>", 1},
                  {"<answer>true</answer> I used no <think> tags.", 1}});
  EXPECT_EQ(
      output_of(
          "gridwalk reward --fields reason",
          fmt::format(
              R"({{"question":"Is it?\n<think>\n","reply":"<answer>true</answer> or","metadata":{{{}}}}})",
              kTrueSearch)),
      "{\"reason\":\"the thinking was cut off\"}\n");
}

TEST_F(Rewarding, MarksNoAnswerThatWasTakenBack) {
  expect_rewards(kTrueSearch,
                 {{"<answer>~~true~~</answer>", 0},
                  {"<answer><del>true</del></answer>", 0},
                  {"<answer><s>true</s></answer>", 0},
                  {"<answer>\\cancel{true}</answer>", 0},
                  {"<answer>t\u0336r\u0336u\u0336e\u0336</answer>", 0},
                  {"<answer>true</answer> <answer>~~true~~</answer>", 0},
                  {"~~<answer>true</answer>~~", 0},
                  {"<answer>!true</answer>", 0},
                  {"<answer>\\neg true</answer>", 0},
                  {"<answer>true?</answer>", 0},
                  {"It is not <answer>true</answer>", 0},
                  {"<answer>true</answer> would be wrong", 0},
                  {"I don't think the answer is true.", 0},
                  {"The answer is not \\boxed{true}", 0},
                  {"<answer>true</answer> Wait.\nFinal answer: false", 0},
                  {"<answer>true</answer> Wait.\nFinal answer: not true", 0},
                  {"<answer>true</answer> No, the answer is false, since c is used twice.", 0},
                  {"<answer>true</answer> No. <answer>false", 0},
                  {"<answer>true</answer>\nWait, that reuses a cell. So it is false.", 0},
                  {"<answer>false</answer> instead of <answer>true</answer>", 0},
                  {"<s><answer>true</answer></s> false", 0},
                  {"<answer>true</answer>\n**Final answer:** the word can be spelled.", 1},
                  {"Fail it can't <answer>true<answer>", 1},
                  {"<answer>~~false~~ true</answer>", 1},
                  {"<answer>true</answer>, not <answer>false</answer>", 1},
                  {"<s>So it is. <answer>true</answer></s>", 1},
                  {"<answer>true</answer> The answer is based on adjacency.", 1},
                  {"<answer>true</answer> I put it between <answer> and </answer> as asked.", 1}});
}

TEST_F(Rewarding, TakesNoLabelHeadingOrMarkerForABoggleWord) {
  Rewards cases;
  for (const std::string list :
       {R"({"words": ["answer", "cat", "cats", "text"], "count": 4})",
        R"({"three": ["cat"], "more": ["answer", "cats", "text"]})",
        R"({"answer cat": 0, "x": "answer cat", "cats": [[0, 0]], "text": [[0, 1]]})",
        "**3 letters:** cat\n**4 or more:** cats, text, answer",
        "3 letters: cat 4 letters: cats text 6 letters: answer",
        "Here, then, are the words (no repeats):\n* answer\n* cat\n* cats\n* text\nTotal: 4 words",
        "### Short\ncat\n\n**Four-letter words**\ncats text\n\n6-letter words\nanswer",
        "answer, cat, cats, and text",
        "text: t → e\n- **cat**: c(0,1)\ncats (plural)\nanswer (rare)",
        "3-letter words - cat\n4 letters - cats text\n**Common**\n**answer**",
        "Words found (names excluded):\nanswer cat cats text\nThese don't work: dog, cow",
        R"({"answer": "answer\ncat\ncats\ntext"})",
        "a) answer b) cat c) cats d) text",
        "i. answer\nii. cat\niii. cats\niv. text",
        "1st answer (6 letters)\n2nd cat (3 letters)\ncats - 4 letters\ntext: t-e-x-t",
        "| Word | Points |\n|---|---|\n| answer | 3 |\n| cat | 1 |\n| cats | 1 |\n| text | 1 |",
        "<ul><li>answer</li><li>cat</li><li>cats</li><li>text</li></ul>",
        R"(\text{answer}, \text{cat}, \textbf{cats} \quad text)",
        "answer, cat, cats, text, ~~dog~~, not cow, pig (not on the board), hen ❌",
        "answer cat cats text (not dog)\nNot on the board:\ncow\npig"}) {
    cases.emplace_back("<answer>\n" + list + "\n</answer>", 1);
  }
  cases.insert(cases.end(), {{"<answer>not cat, not cats</answer>", 0},
                             {"<answer>~~cat cats~~</answer>", 0},
                             {"Let me try answer, cat, cats, text", 0},
                             {"<answer>answer cat cats text words</answer>", 0.8},
                             {"<answer>cat cats</answer> So the answer is cat cats text.", 0.5},
                             {"<answer>cat cats</answer>\nFinal answer: 2 words found.", 0.5},
                             {"<answer>cat cats</answer>\nAnswer: see the list above.", 0.5},
                             {"Answer: cat cats\n\nLet me know if you want the paths!", 0.5},
                             {"<answer>cat: 1\ncats: 1\ndog: 1\ndogs: 1</answer>", 0.25},
                             {"<answer>cat cats</answer> The answer is short of a text.", 0.5}});
  expect_rewards(kFourWords, cases);
  expect_rewards(
      R"("source_dataset":"gridwalk_boggle","words":["cannot","found","invalid","not","words"])",
      {{"words cannot invalid not found", 1}, {"not, cannot, found\ninvalid\nwords", 1}});
}

TEST_F(Rewarding, TakesRareAndHiddenWordsOfABoardAsNeutral) {
  box.write("list", "hit\nhits\nshit\nsith\nthis\ntis\n");
  box.write("common", "hit\nthis\nshit\n");
  const std::string prompt = output_of(
      "gridwalk generate boggle --prompts --size 2x2 --letters list --plant this --min-words 1 "
      "--seed 1 "
      "--dict list --common common --hide <(echo sith)");
  EXPECT_THAT(prompt, testing::Not(testing::ContainsRegex("\"(shit|sith)")));
  const std::string metadata = json_field(prompt, "metadata");
  expect_rewards(metadata.substr(1, metadata.size() - 2), {{"hit this", 1},
                                                           {"hit this hits tis shit sith", 1},
                                                           {"hit hits tis shit", 0.5},
                                                           {"hit this hist tits", 0.5},
                                                           {"hits tis", 0}});
}

TEST_F(Rewarding, TakesAnyLegalPathAndNoBareYes) {
  const std::string search =
      R"("source_dataset":"gridwalk_search","options":{"neighbours":4,"ask":"path"},"board":"éab/xba",)";
  expect_rewards(
      search + R"("word":"éab","found":true)",
      {{"<answer>(0, 0) (0, 1) (0, 2)</answer>", 1},
       {"<answer>[[0,0],[0,1],[1,1]]</answer>", 1},
       {"<answer>true: 1. é (0,0)\n2. a (0,1)\n3. b (1,1)</answer>", 1},
       {"Answer: 0,0 -> 0,1 -> 0,2", 1},
       {R"(\boxed{(0,0) \to (0,1) \to (0,2)})", 1},
       {"<answer>true\n1. 0,0\n2. 0,1\n3. 0,2\n(no cell twice)</answer>", 1},
       {"<answer>(0,0) (0,1) (0,2)</answer> So the answer is yes.", 1},
       {"<answer>(0,0) (0,1) (0,2)</answer> The answer is valid from (0,0) to (0,2).", 1},
       {"Let me try (0,0) (0,1) (0,2), but wait", 0},
       {"<answer>(0,0) (0,1) (0,2) is wrong</answer>", 0},
       {"<answer>true</answer>", 0},
       {"<answer>false</answer>", 0},
       {"<answer>(0,0) (0,1)</answer>", 0},
       {"<answer>(0,0) (1,2) (0,2)</answer>", 0},
       {"<answer>(0,0) (0,-1) (0,2)</answer>", 0},
       {"<answer>(0,0) (0,1) (99999999999,2)</answer>", 0},
       {"<answer>(0,0) (0,1) (0,2) (1,2)</answer>", 0},
       {"<answer>(0,0) (0,1) (0,2), or false</answer>", 0}});
  expect_rewards(search + R"("word":"éaé","found":false)",
                 {{"<answer>false</answer>", 1}, {"true", 0}, {"(0,0) (0,1) (0,0)", 0}});
  EXPECT_EQ(
      output_of(
          R"sh(gridwalk generate search --prompts --ask path --neighbours 8 --seed 1 --count 20 |
                           sed 's/"answer"/"reply"/' | gridwalk reward --fields reward | sort -u)sh"),
      "{\"reward\":1.0}\n");
  expect_refusal("gridwalk generate search --ask path", "needs --prompts");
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
  expect_rewards(kHalfCaptured,
                 {{"X X X X X X X\r\nO O O X X X X\r\nX X X X X X X", 1},
                  {"<answer>\n```\nxxxxxxx\noooxxxx\nxxxxxxx\n```\n</answer>", 1},
                  {R"(["XXXXXXX", "OOOXXXX", "XXXXXXX"])", 1},
                  {"XXXXXXX/OOOXOOX/XXXXXXX", 0},
                  {"XXXXXXX/OXXXXXX/XXXXXXX", 0},
                  {"XXXXXXX/XXXXXXX/XXXXXXX", 0},
                  {"XXXXXXX/OOOXXOX/XXXXXXX", 0.125},
                  {"XXXXXXO/OOOXXXX/XXXXXXX", 0.125},
                  {"```grid\nXXXXXXX\nOOO\u00a0_X_XXX\nXXXXXXX\n```", 1},
                  {"[[\nX,\nXXXXXX\n],\n[\nO,\nOOXXXX\n],\n[\nX,\nXXXXXX\n]]", 1},
                  {"<answer>Final grid:\nRow 0: XXXXXXX\nRow 1: OOOXXXX\n3. XXXXXXX</answer>", 1},
                  {"Answer:\nXXXXXXX\nOOOXXXX\nXXXXXXX\nTwo cells were captured.", 1},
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
      json_string(output_of("grep -hxE '[a-z]{3,5}' /usr/share/dict/scowl/english-words.[1-5]*"));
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

TEST_F(Rewarding, TakesTheAssistantsLastMessageWithItsPartsJoined) {
  for (
      const std::string chat :
      {R"([{"role":"assistant","content":"dog"},{"content":"cat","role":"assistant"},{"role":"tool","content":7}])",
       R"([{"role":"assistant","content":[{"type":"text","text":"c"},{"type":"text","text":"at"}]}])",
       R"([{"type":"thinking","thinking":"dog"},{"type":"reasoning","text":"dog"},{"text":"cat"}])",
       R"({"role":"model","parts":[{"text":"dog ","thought":true},{"text":"cat"}]})",
       R"({"role":"assistant","reasoning_content":"dog","content":"cat","tool_calls":null})",
       R"({"id":"1","choices":[{"index":0,"message":{"role":"assistant","content":"cat"}}]})",
       R"({"output":[{"type":"reasoning"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"cat"}]}],"text":{"format":{}}})",
       R"({"candidates":[{"content":{"role":"model","parts":[{"text":"cat"}]}}]})",
       R"([{"type":"ai","content":"cat"},{"type":"human","content":"dog"}])",
       R"({"role":"assistant","parts":[{"type":"text","content":"c"},{"text":"at"}],"content":""})",
       R"(["cat"])"}) {
    EXPECT_EQ(output_of("gridwalk reward --fields answer", record(kFourWords, chat)),
              "{\"answer\":\"cat\"}\n")
        << chat;
  }
}

TEST_F(Rewarding, RefusesAReplyOfAShapeThatItCannotRead) {
  for (const std::string reply :
       {"7", "[]", "{}", R"([{"a":[]}])", R"({"response":"true"})",
        R"({"message":"Internal Server Error"})", R"([[{"content":"true"}],[{"content":"false"}]])",
        R"(["true","false"])", R"([{"role":"user","content":"true"}])",
        R"([{"role":"assistant","value":"true"}])",
        R"([{"role":"assistant","content":[{"type":"unheard of","data":"true"}]}])",
        R"({"choices":[{"text":"true"},{"text":"false"}]})"}) {
    const auto ran = box.run("gridwalk reward", record(kTrueSearch, reply));
    EXPECT_EQ(ran.exit_code, 1) << reply;
    EXPECT_THAT(ran.out, HasSubstr(R"("error":"the reply )")) << reply;
  }
}

TEST_F(Rewarding, TakesMetadataAsTextAndNamesThePuzzleAndLevel) {
  const std::string metadata =
      fmt::format(R"({{{},"words":null,"difficulty":{{"level":"hard"}}}})", kTrueSearch);
  EXPECT_EQ(output_of("gridwalk reward --fields reward,puzzle,level",
                      fmt::format(R"({{"metadata":{},"reply":"true"}})", json_string(metadata))),
            R"({"reward":1.0,"puzzle":"search","level":"hard"})"
            "\n");
}

// The first has the brief wording that prompts once had, and a word that no list has now.
TEST_F(Rewarding, MarksStoredPromptsByTheWordsThatTheyHold) {
  EXPECT_EQ(
      output_of(
          "sed 's/\"answer\"/\"reply\"/' " GRIDWALK_SOURCE
          "/tests/fixtures/format-2/prompts.jsonl | gridwalk reward --fields reward | uniq -c"),
      "      6 {\"reward\":1.0}\n");
}

TEST_F(Rewarding, AnswersEveryBrokenReply) {
  std::string fences;
  for (int i = 0; i < 200'000; ++i) fences += "<answer>answer: ```";
  std::string input;
  int records = 0;
  for (const std::string_view metadata : {kTrueSearch, kFourWords, kHalfCaptured}) {
    for (const std::string& reply :
         {std::string("null"), std::string("NaN"),
          std::string(R"([{"role":"assistant","content":null}])"), std::string(R"("\ud83d")"),
          std::string(R"("\x \u0000")"), std::string("\"a\tb\xff\""), json_string(fences),
          json_string(std::string(3'000'000, '<')), json_string(std::string(3'000'000, 'X'))}) {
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

TEST_F(Rewarding, ForgivesABrokenStringOnlyInTheReply) {
  box.write("in", R"({"id":"\ud83d",)" + record(kTrueSearch, R"("true")").substr(1));
  const auto ran = box.run("gridwalk reward in");
  EXPECT_EQ(ran.exit_code, 1);
  EXPECT_THAT(ran.out, testing::HasSubstr(R"(\"id\" is not a valid JSON string)"));
}

TEST_F(Rewarding, NamesTheEncodingOfAReplyThatIsNotValid) {
  box.write("in", record(kTrueSearch, "\"vrai, tr\xe8s s\xfbr\""));
  EXPECT_THAT(box.run("gridwalk reward in --fields reason").out,
              testing::HasSubstr("the reply is not valid text; see --encoding"));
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
  EXPECT_THAT(whole, testing::StartsWith("index,id,reward,answer,reason,puzzle,level,error\n"));
  EXPECT_EQ(output_of("for i in 0 1 2; do gridwalk reward in --format csv --shard $i/3 --resume -o "
                      "part$i; done\n"
                      "gridwalk merge part0 part1 part2 -o all; cat all"),
            whole);
  EXPECT_THAT(output_of("gridwalk stats --json all"),
              HasSubstr(R"("boards":120,"errors":0,"undecided":0,"mean_reward":0.1)"));
  EXPECT_EQ(
      output_of("gridwalk reward --keep model",
                R"({"id":"q1","model":"m",)" + record(kFourWords, R"("Cat dog")").substr(1)),
      R"({"index":0,"id":"q1","reward":0.125,"answer":"cat dog","reason":"1 of 4 words, and 1 wrong","puzzle":"boggle","level":"none","model":"m"})"
      "\n");
}

}  // namespace
}  // namespace gridwalk
