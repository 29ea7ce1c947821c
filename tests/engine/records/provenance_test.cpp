// What a result says of its record: the columns that are kept, and its file and line.
#include "tests/engine/run/job/jobs.h"
#include "tests/support/program_test.h"

namespace gridwalk::testing_support {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using RecordsOrigin = ProgramTest;

TEST_F(RecordsOrigin, ColumnsAreKeptAsTextWhateverTheFields) {
  box.write("days.csv", "day;board;note\r\n007;XXX/XOX/XXX;\"a;\"\"b\"\"\"\r\n=1+1;XO/OX\r\n");
  const std::string job = "gridwalk regions days.csv --fields captured --keep day --keep note";
  EXPECT_THAT(lines_of(job), ElementsAre(R"({"captured":1,"day":"007","note":"a;\"b\""})",
                                         R"({"captured":0,"day":"=1+1","note":""})"));
  EXPECT_THAT(lines_of(job + " --format csv"),
              ElementsAre("captured,day,note", R"(1,007,"a;""b""")", "0,'=1+1,"));
}

TEST_F(RecordsOrigin, KeysKeepTheirTypesOnOneLine) {
  box.write("in.json", R"([{"tag": {"a": [1.50, true,
    null]}, "board": "X"}, {"board": "O", "tag": 12345678901234567890123}, {"board": "X"}])");
  const Ran ran = box.run("gridwalk regions in.json --fields captured --keep tag");
  EXPECT_TRUE(ended_with(ran, 0, R"(has no "tag")"));
  EXPECT_THAT(ran.lines(), ElementsAre(R"({"captured":0,"tag":{"a":[1.50,true,null]}})",
                                       R"({"captured":0,"tag":12345678901234567890123})",
                                       R"({"captured":0,"tag":null})"));
}

TEST_F(RecordsOrigin, IsOnEveryLineOfARecordAndOnErrorsAndVerdicts) {
  box.write("in", R"({"board":"ab","words":["a","c"],"set":"test"})"
                  "\n"
                  R"({"set":"train","board":"ab/c","word":"a"})");
  EXPECT_THAT(box.run("gridwalk search in --keep set").lines(),
              ElementsAre(HasSubstr(R"("set":"test")"), HasSubstr(R"("set":"test")"),
                          HasSubstr(R"("set":"train")")));
  EXPECT_EQ(output_of("gridwalk verify regions --keep model --fields ok",
                      R"({"board":"X","captured":0,"model":"m"})"),
            "{\"ok\":true,\"model\":\"m\"}\n");
}

TEST_F(RecordsOrigin, AKeptReasonIsTheOnlyOne) {
  box.write("in.csv", "board,reason\nabc/def,mine\n");
  const Ran ran =
      box.run("gridwalk search in.csv --word abcfed --budget 3 --fields found --keep reason");
  EXPECT_THAT(ran.lines(), ElementsAre(R"({"found":null,"reason":"mine"})"));
}

TEST_F(RecordsOrigin, WhatCannotBeKeptIsRefused) {
  box.write("days.csv", "day,board,captured\n1,X,0\n");
  expect_refusal("gridwalk regions days.csv --keep date", "date");
  expect_refusal("gridwalk regions days.csv --keep captured", "captured");
  expect_refusal("gridwalk regions days.csv --keep error", "error");
  expect_refusal("gridwalk regions days.csv --keep day --format text", "--keep");
}

TEST_F(RecordsOrigin, FileAndLineAreWhereTheRecordStarts) {
  box.write("grids", "XX\nXO\n\n\nOO\nXX\n");
  box.write("table.csv", "board,note\nXO,\"two\nlines\"\nOX,\n");
  const std::string job = "gridwalk regions grids table.csv --fields file,line --format csv";
  const std::string expected = "file,line\ngrids,1\ngrids,5\ntable.csv,2\ntable.csv,4\n";
  EXPECT_EQ(output_of(job), expected);
  EXPECT_EQ(output_of("for i in 0 1 2 3; do " + job + " --shard $i/4 -o part-$i; done\n" +
                      "gridwalk merge part-?"),
            expected);
}

}  // namespace
}  // namespace gridwalk::testing_support
