#include "tests/engine/commands/verdicts.h"

namespace gridwalk::testing_support {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class VerifyBoggle : public Verify {
 protected:
  // The board has cat and cats.
  std::string of(const std::string& members) const {
    return verdict("boggle --dict list", R"({"board":"cat/xxs",)" + members + "}");
  }

  std::string of_path(const std::string& path) const {
    return of(R"("paths":[)" + path + ",[[0,0],[0,1],[0,2],[1,2]]]");
  }

  const std::string perfect_ = R"("ok":true,"precision":1,"recall":1)";
};

TEST_F(VerifyBoggle, SortsWrongWordsByTheirMistake) {
  EXPECT_EQ(of(R"("words":["cat","dog","tac","at"])"),
            R"("ok":false,"faults":["1 word is missing","1 word is too short",)"
            R"("1 word is not in the list","1 word is not on the board"],"missing":["cats"],)"
            R"("too_short":["at"],"not_in_list":["tac"],"not_on_board":["dog"],)"
            R"("precision":0.25,"recall":0.5)");
}

TEST_F(VerifyBoggle, ForgivesCaseOrderRepeatsAndPlainText) {
  EXPECT_EQ(of(R"("words":["CATS"," Cat ","cat"])"), perfect_);
  EXPECT_EQ(of(R"("words":"Cats, cat\n","score":"2","count":2.0)"), perfect_);
}

TEST_F(VerifyBoggle, AnEmptyListIsPreciseAndAnEmptyBoardIsRecalled) {
  EXPECT_THAT(of(R"("words":[])"), HasSubstr(R"("precision":1,"recall":0)"));
  EXPECT_EQ(verdict("boggle --dict list", R"({"board":"xx/xx","words":[]})"), perfect_);
}

TEST_F(VerifyBoggle, ChecksOnlyTheFieldsPresent) {
  EXPECT_EQ(of(R"("score":2)"), ok_);
  EXPECT_EQ(of(R"("score":3,"count":2)"), fault("score is 3, expected 2"));
  EXPECT_EQ(of(R"("count":-2)"), fault("count is -2, expected 2"));
  EXPECT_THAT(of(R"("points":2)"), StartsWith(R"("error":"nothing to check)"));
}

TEST_F(VerifyBoggle, AValueOfTheWrongTypeIsWrong) {
  EXPECT_EQ(of(R"("score":null)"), fault("score is null, expected 2"));
  EXPECT_EQ(of(R"("score":2.5)"), fault("score is 2.5, expected 2"));
  EXPECT_EQ(of(R"("score":1e999)"), fault("score is 1e999, expected 2"));
  EXPECT_EQ(of(R"("paths":{})"), fault("paths is {}, expected a list of paths"));
  EXPECT_THAT(of(R"("words":7)"), HasSubstr("words is 7, expected a list of words"));
  EXPECT_EQ(of(R"("words":["cat","cats",null,["dog"]])"),
            fault("2 words are not text") + R"(,"precision":0.5,"recall":1)");
}

TEST_F(VerifyBoggle, NamesWhatIsIllegalInAPath) {
  const std::pair<const char*, const char*> cases[] = {
      {"[[0,0],[0,1],[0,3]]", "is off the board at step 3"},
      {"[[-1,0]]", "is off the board at step 1"},
      {"[[0,4294967296]]", "is off the board at step 1"},
      {"[[0,0],[0,2],[0,1]]", "jumps from [0,0] to [0,2]"},
      {"[[0,0],[0,1],[0,0]]", "uses [0,0] twice"},
      {"[[0,0],[0,0]]", "uses [0,0] twice"},
      {"[[0,0],[0,1]]", "does not spell the word"},
      {"[[0,0],[1,1],[0,2]]", "does not spell the word"},
      {"[[0,0],[0,1],[0,2],[1,2]]", "does not spell the word"},
      {"[]", "does not spell the word"},
      {"[[0,0,0]]", "is not a list of [row, column] cells"},
      {"[[0,0.5]]", "is not a list of [row, column] cells"},
      {"null", "is not a list of [row, column] cells"}};
  for (const auto& [path, text] : cases) {
    EXPECT_EQ(of_path(path), fault(std::string("the path of cat ") + text)) << path;
  }
  EXPECT_EQ(of(R"("paths":[])"), fault("the number of paths is 0, expected 2"));
}

TEST_F(VerifyBoggle, AcceptsAnyLegalPath) {
  const std::string line = R"({"board":"cat/xxt","words":["cat"],"paths":[[[0,0],[0,1],[1,2]]]})";
  EXPECT_EQ(verdict("boggle --dict list", line), perfect_);
  EXPECT_THAT(verdict("boggle --dict list --neighbours 4", line), HasSubstr("jumps from [0,1]"));
}

TEST_F(VerifyBoggle, FollowsPathsOverLongTilesAndWildcards) {
  EXPECT_EQ(verdict("boggle --dict list --q either",
                    R"({"board":"q?t/","words":["quit","qat"],)"
                    R"("paths":[[[0,0],[0,1],[0,2]],[[0,0],[0,1],[0,2]]]})"),
            perfect_);
  EXPECT_EQ(verdict("boggle --dict list", R"({"board":"[th]at/","paths":[[[0,0],[0,1],[0,2]]]})"),
            ok_);
}

TEST_F(VerifyBoggle, FoldsAccentsOnlyIfTheGameDoes) {
  const std::string line = R"({"board":"café/","words":["CAFE"]})";
  EXPECT_EQ(verdict("boggle --dict list --fold-accents", line), perfect_);
  EXPECT_THAT(verdict("boggle --dict list", line), HasSubstr(R"("missing":["café"])"));
}

TEST_F(VerifyBoggle, ExtraWordsAreListedButNotCounted) {
  EXPECT_EQ(of(R"("score":1,"count":1,"words":["cat"],"extra_words":["cats"])"), perfect_);
  EXPECT_THAT(of(R"("words":["cat","cats"],"extra_words":["dog"])"),
              HasSubstr(R"("not_on_board":["dog"])"));
}

TEST_F(VerifyBoggle, ScoresBonusesWithAndWithoutExtraWords) {
  box_.write("short", "cat\n");
  const std::string puzzle = R"({"board":"cat/xxs","bonus":"t../..D")";
  const std::string score = json_field(
      box_.run("gridwalk boggle --rules ruzzle --dict short", puzzle + "}").out, "score");
  const std::string line = puzzle + R"(,"score":)" + score;
  EXPECT_EQ(verdict("boggle --rules ruzzle --dict short", line + "}"), ok_);
  EXPECT_EQ(verdict("boggle --rules ruzzle --dict list", line + R"(,"extra_words":["at","cats"]})"),
            ok_);
  EXPECT_THAT(verdict("boggle --rules ruzzle --dict list", line + "}"), HasSubstr("score is"));
}

}  // namespace
}  // namespace gridwalk::testing_support
