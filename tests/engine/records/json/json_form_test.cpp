#include <gtest/gtest.h>

#include "tests/engine/records/expectations.h"

namespace gridwalk::saved {
namespace {

TEST(JsonForm, ABoardHasFourSpellingsBareOrInAnObject) {
  for (const std::string board : {R"("ab/cd")", R"("a\u0062\/cd")", R"(["ab","cd"])",
                                  R"([["ab"],["cd"]])", R"([["a","b"],["c","d"]])"}) {
    EXPECT_EQ(boggle(board), Texts{"ab/cd"}) << board;
    EXPECT_EQ(regions("{\"board\": " + board + "}"), Texts{"ab/cd"}) << board;
  }
}

TEST(JsonForm, TilesHolesAndDigits) {
  EXPECT_EQ(boggle(R"([["Qu","#"],[" ","ch"]])"), Texts{"[Qu]./.[ch]"});
  EXPECT_EQ(boggle(R"({"board":"a#/ b"})"), Texts{"a./.b"});
  EXPECT_EQ(boggle(R"([["Qu"],["a"]])"), Texts{"[Qu]/a"});
  EXPECT_EQ(search(R"({"board":"a#/ b"})"), Texts{"a#/ b"});
  EXPECT_EQ(regions("[[1,0],[0,1]]"), Texts{"10/01"});
}

TEST(JsonForm, AnArrayIsOneBoardIfItCanBe) {
  EXPECT_EQ(boggle(R"(["abcd","efgh"])"), Texts{"abcd/efgh"});
  EXPECT_EQ(boggle(R"([["th","he"],["in","er"]])"), Texts{"[th][he]/[in][er]"});
  EXPECT_EQ(boggle(R"([["ch","ll"],["a","b"]])"), Texts{"[ch][ll]/ab"});
  EXPECT_EQ(regions("[]\n[[]]\n{\"board\":\"\"}"), Texts(3, ""));
  EXPECT_TRUE(is_refused(regions(R"([["X","X"],["X"]])"), "row 2 has 1 cell"));
}

TEST(JsonForm, OtherArraysHoldRecords) {
  const Texts two = {"ab/cd", "ef/gh"};
  for (const char* array :
       {R"([{"board":"ab/cd"},{"board":"ef/gh"}])", R"(["ab/cd","ef/gh"])", R"(["abcd","ef/gh"])",
        R"([["ab","cd"],["ef","gh"]])", R"([[["a","b"],["c","d"]],[["ef"],["gh"]]])",
        "[\"ab/cd\"]\n[\n# note\n{\"board\":\"ef/gh\"}\n]"}) {
    EXPECT_EQ(boggle(array), two) << array;
  }
  EXPECT_EQ(boggle(R"(["abcd","efgh"])", InputForm::kAuto, Size{2, 2}), two);
  EXPECT_EQ(boggle(R"(["abcd","abcdefghi"])"), (Texts{"ab/cd", "abc/def/ghi"}));
  EXPECT_EQ(boggle("[]"), Texts{});
  EXPECT_EQ(boggle("[" + repeated("\"abcdefghi\",", 17000) + "\"abcdefghi\"]").size(), 17001);
}

TEST(JsonForm, AnArrayOfRecordsThatIsCutShortSaysSo) {
  EXPECT_EQ(outcomes(boggle("[{\"board\":\"ab/cd\"},\n")), (Texts{"ab/cd", "error"}));
}

TEST(JsonForm, BareWordsFollowABareBoard) {
  constexpr std::string_view kFile =
      "[[\"a\",\"b\"]]\n\"ab\"\n[\"cd\"]\n[\"c\",null]\n[[\"e\"]], \"e\"\n";
  EXPECT_EQ(search(kFile), (Texts{"ab <ab>", "cd <c> <null>", "e <e>"}));
  EXPECT_EQ(search("[[\"a\"]]\n[[\"b\"]]\n{\"board\":\"c\"}\n"), (Texts{"a", "b", "c"}));
  EXPECT_EQ(search("null\n\"a\"\n"), Texts{"null <a>"});

  InputOptions options = options_for(Puzzle::kSearch);
  options.words_given = true;
  EXPECT_EQ(read_texts("[\"ab\"]\n\"cd\"\n", options), (Texts{"ab", "cd"}));
}

TEST(JsonForm, AnIdIsKeptAsWrittenAlsoOnABadRecord) {
  EXPECT_EQ(
      boggle(R"({"id":1.50e+3,"board":"a"} {"id":123456789012345678901234567890,"board":"a"})"),
      (Texts{"a id=1.50e+3", "a id=123456789012345678901234567890"}));
  EXPECT_EQ(boggle(R"({"id":"\"\\\n\u0001\u00e9","board":"a"})"), Texts{R"(a id="\"\\\n\u0001é")"});
  EXPECT_TRUE(is_refused(boggle(R"({"board":[["a"],7,["b"]],"id":5})"), "id=5"));
}

TEST(JsonForm, OurOwnResultsReadBack) {
  EXPECT_EQ(
      boggle(
          R"({"index":0,"board":"ca/at","bonus":"d./T.","words":["cat"],"paths":[[[0,0],[1,1]]]})"),
      Texts{"ca/at bonus=d./T."});
  EXPECT_EQ(search(R"({"index":0,"board":"ab/","word":"b","found":true,"path":[[0,1]]})"),
            Texts{"ab <b>"});
  EXPECT_EQ(boggle("{\"board\":\"a/\",\"paths\":[" + repeated("[[0,0]],", 50000) + "[]]}"),
            Texts{"a"});
  EXPECT_TRUE(
      is_refused(boggle(R"({"index":7,"error":"bad","file":"x","line":9})"), "no \"board\""));
}

TEST(JsonForm, NamesWhatIsWrong) {
  EXPECT_TRUE(is_refused(boggle(R"({"board":"a","x":[tru]})"), "not valid JSON at \"tru"));
  EXPECT_TRUE(is_refused(boggle(R"({"board":"a"} and more)"), "and more"));
  EXPECT_TRUE(is_refused(boggle(R"({"board":"a","board":"b"})"), "two boards"));
  EXPECT_TRUE(is_refused(boggle(R"({"board":7})"), "a board is"));
  EXPECT_TRUE(is_refused(boggle(R"({"board":"\ud800"})"), "not valid JSON"));
  EXPECT_TRUE(is_refused(boggle(R"({"board":"ab/cd","bonus":"d../."})"), "2 rows of 2"));
  EXPECT_TRUE(is_refused(search(R"({"board":[["a","/"]]})"), "holds a /"));
  EXPECT_TRUE(is_refused(search(R"({"board":[["e","\u0301"]]})"), "join into one"));
  EXPECT_TRUE(is_refused(search(R"({"board":"a","word":7})"), "a word is"));
}

TEST(JsonForm, ALineCutAtAnyByteCostsOneRecord) {
  for (const std::string record :
       {R"({"id": [1], "board": [["a", "b"], ["c", "\u0064"]]})", R"([["a", "b"], ["c", "d"]])"}) {
    for (const std::string good : {"{\"board\":\"ef/gh\"}\n", "[[\"ef\"],[\"gh\"]]\n"}) {
      // A lone "[" above objects is rightly the start of an array of records.
      for (std::size_t length = 2; length < record.size(); ++length) {
        const std::string file = good + record.substr(0, length) + "\n" + repeated(good, 2);
        EXPECT_EQ(outcomes(boggle(file)), (Texts{"ef/gh", "error", "ef/gh", "ef/gh"})) << file;
      }
    }
  }
}

TEST(JsonForm, ASlipInADocumentOverSeveralLinesCostsOneRecord) {
  for (const std::string slip : {"\"ab/cd", R"(["ab", "cd")", R"("ab" "cd")", "\"ab\"]"}) {
    const std::string file =
        "[\n  {\n    \"board\": " + slip + "\n  },\n  {\n    \"board\": \"ef/gh\"\n  }\n]\n";
    EXPECT_EQ(outcomes(boggle(file)), (Texts{"error", "ef/gh"})) << file;
  }
}

}  // namespace
}  // namespace gridwalk::saved
