#include "tests/engine/commands/verdicts.h"

namespace gridwalk::testing_support {
namespace {

using testing::StartsWith;

class VerifySearch : public Verify {
 protected:
  std::string of(const std::string& members, const std::string& options = "") const {
    return verdict("search " + options, R"({"board":"ABCE/SFCS/ADEE",)" + members + "}");
  }
};

TEST_F(VerifySearch, ChecksTheVerdict) {
  EXPECT_EQ(of(R"("word":"SEE","found":true)"), ok_);
  EXPECT_EQ(of(R"("word":"ABCB","found":"False","path":[])"), ok_);
  EXPECT_EQ(of(R"("word":"SEE","found":false)"), fault("found is false, expected true"));
  EXPECT_EQ(of(R"("word":"ABCB","found":true)"), fault("found is true, expected false"));
  EXPECT_EQ(of(R"("word":"SEE","found":1)"), fault("found is 1, expected true or false"));
}

TEST_F(VerifySearch, ChecksThePath) {
  EXPECT_EQ(of(R"("word":"CE","path":[[0,2],[0,3]])"), ok_);
  EXPECT_EQ(of(R"("word":"CE","path":[[1,2],[2,2]])"), ok_);
  EXPECT_EQ(of(R"("word":"CE","found":true,"path":[[1,2],[2,3]])"),
            fault("the path jumps from [1,2] to [2,3]"));
  EXPECT_EQ(of(R"("word":"CE","path":[[1,2]])"), fault("the path does not spell the word"));
  EXPECT_EQ(of(R"("word":"CE","path":[[3,0],[2,0]])"),
            fault("the path is off the board at step 1"));
  EXPECT_EQ(of(R"("word":"CE","path":"right")"),
            fault("path is right, expected a list of [row, column] cells"));
  EXPECT_EQ(of(R"("word":"CE","found":false,"path":[[0,2],[0,3]])"),
            fault("found is false, expected true"));
}

TEST_F(VerifySearch, TakesTheSolversOptions) {
  EXPECT_EQ(of(R"("word":"AF","found":true)", "--neighbours 8"), ok_);
  EXPECT_EQ(of(R"("path":[[0,0],[0,1]])", "--word ab --ignore-case"), ok_);
  EXPECT_EQ(of(R"("found":false)", "--word ab"), ok_);
  EXPECT_EQ(verdict("search", R"({"board":"éß/ñø","word":"ßø","path":[[0,1],[1,1]]})"), ok_);
}

TEST_F(VerifySearch, TheEmptyWordIsFoundAndNullIsNot) {
  EXPECT_EQ(of(R"("word":"","found":true,"path":[])"), ok_);
  EXPECT_EQ(of(R"("word":null,"found":false)"), ok_);
  EXPECT_EQ(of(R"("word":null,"path":[])"), fault("the path does not spell the word"));
  EXPECT_EQ(verdict("search", R"({"board":null,"word":"","found":false})"), ok_);
}

TEST_F(VerifySearch, WhatItCannotDecideIsUnchecked) {
  EXPECT_EQ(of(R"("word":"ABCCEF","found":false)", "--budget 3"), R"("ok":null,"reason":"budget")");
  EXPECT_EQ(of(R"("word":"SEE","found":null)"), R"("ok":null,"reason":"unanswered")");
  EXPECT_EQ(of(R"("word":"SEE","found":true,"path":[[1,3],[2,3],[2,2]])", "--budget 0"), ok_);
}

TEST_F(VerifySearch, FindsAWordThatBacktrackingAloneCannot) {
  std::string board;
  for (int row = 0; row < 11; ++row) board += "aaaaaaaaaaaa/";
  const std::string line = R"({"board":")" + board + R"(aaaaaaaaaaab","word":")" +
                           std::string(21, 'a') + R"(b","found":false})";
  EXPECT_EQ(verdict("search --budget 100000", line), fault("found is false, expected true"));
}

TEST_F(VerifySearch, NeedsOneWordAndAnAnswer) {
  EXPECT_THAT(of(R"("word":"SEE","path":null)"), StartsWith(R"("error":"nothing to check)"));
  EXPECT_THAT(of(R"("found":true)"), StartsWith(R"("error":"a line is checked for one word)"));
  EXPECT_THAT(of(R"("words":["A","Z"],"found":true)"), StartsWith(R"("error":"a line is checked)"));
}

}  // namespace
}  // namespace gridwalk::testing_support
