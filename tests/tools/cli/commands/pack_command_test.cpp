#include <algorithm>

#include "tests/reference/packing_reference.h"
#include "tests/support/program_test.h"

namespace gridwalk {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing_support::json_field;
using testing_support::split;

class PackCommand : public testing_support::ProgramTest {
 protected:
  static std::string fault_of(const reference::WordSet& set, const std::string& line) {
    std::vector<reference::Trail> trails;
    std::vector<int> numbers;
    int depth = 0;
    for (const char byte : json_field(line, "paths")) {
      if (byte == '[' && ++depth == 2) trails.emplace_back();
      if (byte >= '0' && byte <= '9') numbers.push_back(byte - '0');
      if (byte == ']' && depth-- == 3) trails.back().push_back({numbers.end()[-2], numbers.back()});
    }
    return reference::fault_of_packing(set, split(text_field(line, "board"), '/'), trails);
  }

  std::string error_of(const std::string& options, const std::string& record) const {
    const auto ran = box.run(pack + options, record + "\n");
    EXPECT_EQ(ran.exit_code, 1) << record;
    return json_field(ran.out, "error");
  }

  const std::string pack = "gridwalk pack --dict words.txt --seed 1 ";
};

TEST_F(PackCommand, FitsThePlanetsInTheFewestCells) {
  const reference::WordSet planets{
      {"mercury", "venus", "earth", "mars", "jupiter", "saturn", "uranus", "neptune"}};
  box.write("planets.txt", "Mercury\nVenus\nEarth\nMars\nJupiter\nSaturn\nUranus\nNeptune\nMARS\n");
  const std::string line = output_of(pack + "--words planets.txt");
  EXPECT_EQ(fault_of(planets, line), "");
  EXPECT_EQ(text_field(line, "board").size(), 23U);
  EXPECT_EQ(json_field(line, "minimal"), "true");
  EXPECT_THAT(output_of("gridwalk verify boggle --dict planets.txt --proper-names", line),
              HasSubstr(R"("ok":true)"));

  const std::string hurried = output_of(pack + "--words planets.txt --budget 1");
  EXPECT_EQ(fault_of(planets, hurried), "");
  EXPECT_EQ(json_field(hurried, "minimal"), "false");
}

TEST_F(PackCommand, KeepsItsSeeds) {
  EXPECT_THAT(lines_of(pack + "--word winter --word snow --word frost --fields board; " + pack +
                       "--word winter --word snow --size 4x4 --fields board; " + pack +
                       "--word snow --word frost --span blizzard --word ice --tile --fields board"),
              ElementsAre(R"({"board":"ets/ron/fiw"})", R"({"board":"nree/test/eoon/lowi"})",
                          R"({"board":"fost/rswo/cend/izar/zilb"})"));
}

TEST_F(PackCommand, TilesWithASpanAndNoBlockedWord) {
  const reference::WordSet fruit{
      {"apple", "banana", "cherry", "grape", "melon", "peach", "orange", "fruitsalad"},
      true,
      {"nag", "pal"},
      true,
      7};
  box.write("blocked.txt", "NAG\npal\n");
  std::string records;
  for (int id = 0; id < 20; ++id) {
    records += R"({"id":)" + std::to_string(id) +
               R"(,"span":"fruitsalad","words":"apple banana cherry grape melon peach orange"})"
               "\n";
  }
  const auto lines =
      split(output_of(pack + "--tile --size 8x6 --block blocked.txt", records), '\n');
  ASSERT_EQ(lines.size(), 20U);
  for (const std::string& line : lines) EXPECT_EQ(fault_of(fruit, line), "");
}

TEST_F(PackCommand, LaysWordsAroundEveryShortWordThatTheyDoNotHold) {
  reference::WordSet set{{"alchemist", "mansards", "wrongdoer", "vascular", "nutriment"}};
  std::string along;
  for (const std::string& word : set.words)
    along += word + " " + std::string(word.rbegin(), word.rend()) + " ";
  for (const std::string& word : testing_support::test_words()) {
    if (word.size() <= 4 && along.find(word) == std::string::npos) set.blocked.push_back(word);
  }
  // The one letter that is in no blocked word is seldom rolled.
  box.write("words.txt", box.read("words.txt") + "zzzzzzzz\n");
  box.write("theme.txt", testing_support::as_lines(set.words));
  box.write("blocked.txt", testing_support::as_lines(set.blocked));
  EXPECT_EQ(fault_of(set, output_of(pack + "--words theme.txt --block blocked.txt --size 9x9")),
            "");
}

TEST_F(PackCommand, TakesAPhraseAsOneWordHoweverItIsGiven) {
  const std::string line = output_of(pack + "--word 'Sea lion' --word \"o'clock\" --word wren");
  EXPECT_EQ(json_field(line, "words"), R"(["sealion","oclock","wren"])");
  EXPECT_EQ(json_field(line, "spellings"), R"(["Sea lion","o'clock"])");
  box.write("list", "Sea lion\no'clock; wren\n");
  EXPECT_EQ(output_of(pack + "--words list"), line);
  EXPECT_EQ(output_of(pack + "--word \"Sea lion, o'clock, wren\""), line);
  EXPECT_EQ(output_of(pack, "word 1,word 2,word 3\nSea lion,o'clock,wren\n"), line);
  EXPECT_EQ(output_of(pack, "words\n\"Sea lion, o'clock, wren\"\n"), line);
  EXPECT_THAT(output_of("gridwalk show", line), HasSubstr("Sea lion"));
}

TEST_F(PackCommand, SaysWhyThereIsNoBoard) {
  box.write("blocked.txt", "tac\n");
  for (const auto& [options, record, reason] : std::vector<std::array<std::string, 3>>{
           {"--tile --size 2x4", R"({"words":["cat","dogs"]})",
            "the words fill 7 cells, and it has 8"},
           {"--tile --size 2x4", R"({"words":["cat","queen"]})", "qu takes one cell"},
           {"--tile", R"({"words":["rats","starfish"]})",
            "'rats' could also be traced on the cells of 'starfish'"},
           {"--tile --size 4x4", R"({"words":["winter","snowing"],"span":"ice"})",
            "there is no 4x4 board that these words tile, with the span"},
           {"--size 2x2", R"({"words":["horse"]})", "need at least 5 cells"},
           {"--size 2x3", R"({"words":["abc","adc","aec","afc","bdef","beb"]})",
            "there is no 2x3 board"},
           {"--size 3x3 --budget 1", R"({"words":["abcdefghi","aceg"]})",
            "the budget of steps ran out"},
           {"--block blocked.txt --size 2x2", R"({"words":["act"]})", "and no blocked word"},
           {"--size 1x4 --budget 100000", R"({"words":["shi","hit"]})",
            "--offensive keep would give one"},
           {"", R"({"words":["iraq"]})", "give --q plain"},
           {"", R"({"words":["r2d2"]})", "has '2', which is not a letter"},
           {"--tile", R"({"words":["cat","dogs"]})", "7 cells, and only a single row or column"},
           {"", R"({"words":["cat",["dog"]]})", "neither text nor a number"},
           {"", R"({"words":["cat"],"span":"cat"})", "it needs --tile"},
           {"", R"({"words":["cat"],"size":"40x40"})", "limit of 1024 cells"},
           {"", R"({"id":1})", "has no words"},
           {"", R"(["cat"])", "not a JSON object"}}) {
    EXPECT_THAT(error_of(options, record), HasSubstr(reason));
  }
  expect_refusal(pack + "words.txt", "give it as --words");
  expect_refusal(pack + "--word cat dog", "repeat --word");
  expect_refusal(pack + "--word cat --tile --q either", "--tile");
}

TEST_F(PackCommand, SpellsQuAsTheRulesSay) {
  const auto board_of = [&](const std::string& options) {
    std::string board = text_field(output_of(pack + options), "board");
    std::erase(board, '/');
    std::ranges::sort(board);
    return board;
  };
  EXPECT_EQ(board_of("--word quiz"), "iqz");
  EXPECT_EQ(board_of("--word quiz --q plain"), "iquz");
  EXPECT_EQ(board_of("--word quiz --word qizy --q either"), "iqyz");
  // Here the u is needed anyway, and lies between the q and the i.
  EXPECT_EQ(board_of("--word aqui --word uib --q either --size 1x5"), "abiqu");
}

TEST_F(PackCommand, TakesAnyAlphabetAndFillsSpareCellsFromIt) {
  box.write("towns.txt", "ΑΘΉΝΑ\nΒόλος\n");
  const std::string line =
      output_of(pack + "--words towns.txt --shape .xxx/xxxx/xxxx/xxx. --fold-accents");
  EXPECT_EQ(json_field(line, "words"), R"(["αθήνα","βόλος"])");
  EXPECT_THAT(text_field(line, "board"), testing::MatchesRegex("\\.[^a-z.]*\\."));
  EXPECT_THAT(output_of("gridwalk verify boggle --dict towns.txt --fold-accents", line),
              HasSubstr(R"("ok":true)"));
}

TEST_F(PackCommand, ReadsSetsAsPeopleSaveThem) {
  const std::string clean = output_of(pack, R"({"id":"7","words":["cat","dog"]})");
  for (const char* saved :
       {"id,words\n7,cat dog\n", "\xef\xbb\xbfID;Words\r\n7;Cat, Dog,\r\n;\r\n",
        "Words\n\nid,word 1,word 2,note\n7,cat,dog,hello\n", "\tid\twords\n0\t7\t['cat', 'dog']\n",
        "[\n {\"id\": \"7\",\n  \"words\": \"cat,dog\", \"size\": null}\n]\n"}) {
    EXPECT_EQ(output_of(pack, saved), clean) << saved;
  }
  EXPECT_THAT(error_of("", "id,words\n7,cat,dog"), HasSubstr("quote a cell that has commas"));
  EXPECT_THAT(error_of("", "id,words,\n7,cat,dog"), HasSubstr("column 3, which has no name"));
}

TEST_F(PackCommand, GivesTheSameBytesHoweverItRuns) {
  box.write("blocked.txt", "tan\nsod\n");
  output_of(
      "gridwalk generate boggle --dict words.txt --seed 1 --count 30 --size 3x3 --min-words 3 "
      "--max-words 6 --fields words -o sets.jsonl");
  const std::string command = pack + "sets.jsonl --block blocked.txt --budget 300000 --format csv ";
  const std::string whole = box.run(command + "--threads 1").out;
  EXPECT_EQ(split(whole, '\n').size(), 31U);
  EXPECT_EQ(box.run(command + "--threads 4 --kernel portable").out, whole);
  box.run("for i in 0 1 2; do " + command +
          "--shard $i/3 -o part$i; done; gridwalk merge part? -o merged");
  EXPECT_EQ(box.read("merged"), whole);
  expect_refusal(command + "--tile --shard 0/3 -o part0 --resume", "tile");
  EXPECT_THAT(output_of("gridwalk slurm --shards 2 --dry-run -- pack sets.jsonl -o out.jsonl"),
              HasSubstr("--seed="));
}

}  // namespace
}  // namespace gridwalk
