#include <gmock/gmock.h>

#include "tests/support/program_test.h"

namespace gridwalk::testing_support {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

using ShowSvg = ProgramTest;

TEST_F(ShowSvg, DrawsEachKindAsAPuzzleOrAsItsAnswer) {
  for (const auto& [line, answer] :
       {std::pair{R"({"board":"cat/xxs","directions":"e","words":["cat"]})", R"(class="ring")"},
        {R"({"board":"cat/xxs","words":["cats"]})", "4: cats"},
        {R"({"board":"AB/CD","word":"ABD","found":true,"path":[[0,0],[0,1],[1,1]]})", "is found"},
        {R"({"board":"XXX/XOX/XXX","result":"XXX/XXX/XXX"})", R"(class="captured")"}}) {
    EXPECT_THAT(output_of("gridwalk show -o one.svg; cat one.svg", line),
                AllOf(testing::StartsWith("<svg xmlns="), testing::EndsWith("</svg>\n"),
                      Not(HasSubstr(answer))));
    EXPECT_THAT(output_of("gridwalk show --svg --answer", line), HasSubstr(answer));
  }
}

TEST_F(ShowSvg, IsWellFormedWhateverTheTextAndWrapsIt) {
  const std::string line =
      R"({"title":"</text><script>&","board":"<&/]>","directions":"e","words":["<&"],)"
      R"("clue":"\uffff\u0001]]> )" +
      std::string(100, 'w') + "\"}";
  EXPECT_THAT(
      output_of(
          "gridwalk show --svg | /usr/bin/python3 -c 'import sys, xml.etree.ElementTree as x; "
          "print(*(t.text for t in x.parse(sys.stdin.buffer).iter() if t.tag.endswith(\"text\")), "
          "sep=\"|\")'",
          line),
      AllOf(HasSubstr("</text><script>&|"), HasSubstr("|<|&|]|>|<&"), HasSubstr("w|w")));
}

TEST_F(ShowSvg, RefusesAnyNumberOfPuzzlesButOne) {
  expect_refusal("gridwalk generate regions --seed 1 --count 2 | gridwalk show --svg",
                 "it draws one puzzle");
  expect_refusal("gridwalk show --svg < /dev/null", "no result to draw");
  expect_refusal("gridwalk generate regions --size 1x256 | gridwalk show --svg", "limit of 255");
  expect_refusal("gridwalk show --answer < /dev/null", "it needs --svg");
  expect_refusal("gridwalk show --svg --html < /dev/null", "cannot be used with");
}

TEST_F(ShowSvg, TheManualsPictureIsWhatItsExampleMakes) {
  EXPECT_EQ(output_of("sed -n '/^```sh/,/^```$/{/^```/!p}' " GRIDWALK_SOURCE
                      "/docs/word-searches.md | bash -e; cat zoo.svg"),
            output_of("cat " GRIDWALK_SOURCE "/docs/word-search.svg"));
}

}  // namespace
}  // namespace gridwalk::testing_support
