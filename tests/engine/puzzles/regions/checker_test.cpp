#include "tests/engine/commands/verdicts.h"

namespace gridwalk::testing_support {
namespace {

using testing::StartsWith;

class VerifyRegions : public Verify {
 protected:
  std::string of(const std::string& members) const {
    return verdict("regions", R"({"board":"XXXO/XOXO/XXXX",)" + members + "}");
  }
};

TEST_F(VerifyRegions, ReadsAGridHoweverItIsWritten) {
  for (const std::string grid :
       {R"("XXXO/XXXO/XXXX")", R"("x x x o\r\nx x x o\r\nx x x x\r\n")", R"("XXXO XXXO XXXX")",
        R"(["XXXO","XXXO","XXXX"])", R"([["X","X","X","O"],["X","X","X","O"],["XXXX"]])"}) {
    EXPECT_EQ(of(R"("captured":1,"result":)" + grid), ok_) << grid;
  }
}

TEST_F(VerifyRegions, NamesWhatIsWrong) {
  EXPECT_EQ(of(R"("result":"XXXX/XOXO/XXXX")"),
            fault("the result is wrong in 2 cells: [0,3] should be O"));
  EXPECT_EQ(of(R"("result":"XXX/OXX/XOX/XXX")"),
            fault("the result is not 3 rows of 4 cells, as the board is"));
  EXPECT_EQ(of(R"("result":"")"), fault("the result is not 3 rows of 4 cells, as the board is"));
  EXPECT_EQ(of(R"("result":"XXXO/X#XO/XXXX")"), fault("the result has '#', expected X or O"));
  EXPECT_EQ(of(R"("result":true)"), fault("result is true, expected a grid"));
  EXPECT_EQ(of(R"("captured":3)"), fault("captured is 3, expected 1"));
  EXPECT_THAT(of(R"("id":null)"), StartsWith(R"("error":"nothing to check)"));
}

TEST_F(VerifyRegions, TakesOtherSymbolsAndRefusesStrangers) {
  EXPECT_EQ(verdict("regions --symbols 10",
                    R"({"board":"111/101/111","result":[[1,1,1],[1,1,1],[1,1,1]]})"),
            ok_);
  EXPECT_EQ(verdict("regions --symbols '█ '", R"({"board":"██ /█ █/███","result":"██ /███/███"})"),
            ok_);
  EXPECT_EQ(verdict("regions", R"({"board":"","result":"","captured":0})"), ok_);
  EXPECT_THAT(verdict("regions", R"({"board":"X?/XX","captured":0})"),
              StartsWith(R"("error":"row 1, column 2 is '?')"));
}

}  // namespace
}  // namespace gridwalk::testing_support
