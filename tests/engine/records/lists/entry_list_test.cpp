#include "engine/records/lists/list_lines.h"

#include <gtest/gtest.h>

#include "engine/base/errors.h"
#include "engine/base/wording.h"
#include "tests/engine/records/expectations.h"

namespace gridwalk::saved {
namespace {

Texts entries(std::string_view bytes, const std::optional<std::string>& column = {}) {
  return read_entries({{"w.txt", bytes}}, column);
}

Texts unwanted(std::string_view bytes) { return read_unwanted_entries({{"w.txt", bytes}}); }

TEST(EntryList, TheSameEntriesHoweverTheyAreSaved) {
  for (const char* const bytes :
       {"sea lion\nCafé\nx-ray\n",
        "sea lion, Café; x-ray",
        "sea\u00a0lion\tCafe\u0301\r\n\r\nx-ray,,\r\n",
        "sea lion\n---\nCafé\n=====\nx-ray\n",
        "# pets\n```\nsea lion\nCafé\nx-ray\n```\n",
        "word\nsea lion\nCafé\nx-ray\n",
        "Words,\nsea lion,\nCafé,\nx-ray,\n",
        "word,clue\nsea lion,\"barks, swims\"\nCafé,\nNA,\nx-ray,a scan\n",
        "word,clue\nsea lion,\"barks,\nand\nswims\"\nCafé,\nx-ray,\n",
        "40 sea lion\n7 Café\n1 x-ray\n",
        "My list,\n,\nn,Word\n#1,sea lion\n#2,Café\n#3,x-ray\n",
        "\"\",\"x\"\n\"1\",\"sea lion\"\n\"2\",\"Café\"\n\"3\",\"x-ray\"\n",
        "\"x\"\n\"1\" \"sea lion\"\n\"2\" \"Café\"\n\"3\" \"x-ray\"\n",
        "\"x\"\n\"sea lion\"\n\"Café\"\n\"x-ray\"\n",
        ",0\n0,sea lion\n1,Café\n2,x-ray\n",
        "0\nsea lion\nCafé\nx-ray\n",
        "1. sea lion\n2. Café\n3. x-ray\n",
        "- sea lion\n• Café\n* x-ray\n",
        "sea lion,40\nCafé,7\nx-ray,1\n",
        "sea lion 40\nCafé 7\nx-ray 1\n",
        R"(["sea lion", "Café", "x-ray"])",
        R"({"word":{"0":"sea lion","1":"Café","2":"x-ray"}})",
        "sea lion # barks\nCafé\nx-ray\n"}) {
    EXPECT_EQ(entries(bytes), (Texts{"sea lion", "Café", "x-ray"})) << bytes;
    EXPECT_EQ(unwanted(bytes), (Texts{"sealion", "Café", "xray"})) << bytes;
  }
}

TEST(EntryList, WhatOnlyLooksLikeAHeaderOrANumberIsAnEntry) {
  EXPECT_EQ(entries("word\n"), Texts{"word"});
  EXPECT_EQ(entries("rain, word, snow\n"), (Texts{"rain", "word", "snow"}));
  EXPECT_EQ(entries("12\n345\n"), (Texts{"12", "345"}));
  EXPECT_EQ(entries("route 66\nlane\n"), (Texts{"route 66", "lane"}));
  EXPECT_EQ(entries("cat,12,dog\n"), (Texts{"cat", "12", "dog"}));
  EXPECT_EQ(entries(R"({"id":1,"word":"cat"})"), Texts{"cat"});
  EXPECT_EQ(entries("7 up\n"), Texts{"7 up"});
  EXPECT_EQ(entries("cat\n2 dogs\n"), (Texts{"cat", "2 dogs"}));
}

TEST(EntryList, WhatCouldMeanTwoThingsIsRefused) {
  const std::string table = "n,term,clue\n1,cat,a pet\n2,dog,another\n";
  EXPECT_TRUE(
      mentions(message_of<UsageError>([&] { entries(table); }), option_name("word_column")));
  EXPECT_EQ(entries(table, "term"), (Texts{"cat", "dog"}));
  EXPECT_TRUE(
      mentions(message_of<UsageError>([&] { entries("word,clue\ncat,\"a\ndog,b\n"); }), "quote"));
  const std::string titled = "ice cream\n\ncat\ndog\n";
  EXPECT_TRUE(mentions(message_of<UsageError>([&] { entries(titled); }), "title or an entry"));
  EXPECT_EQ(unwanted(titled), (Texts{"icecream", "cat", "dog"}));
  EXPECT_TRUE(mentions(message_of<UsageError>([&] { entries("cat\ncaf\xe9\n"); }),
                       option_name("encoding")));
}

TEST(EntryList, NotesAndColumnsAreNeverTakenForPartOfAnEntry) {
  for (const char* const bytes :
       {"cat - a pet\n", "cat – a pet\n", "cat    dog\n", "Term,Definition\ncat,a pet\n",
        "book, page, word\nverse, poem, rhyme\n", R"({"animals":["cat","dog"]})"}) {
    EXPECT_THROW(entries(bytes), UsageError) << bytes;
    EXPECT_THROW(unwanted(bytes), UsageError) << bytes;
  }
  for (const char* const bytes :
       {"cat # pet\ndog (noun)\n", "word,n\n\"cat, dog\",1\n", R"({"words":"cat, dog"})"})
    EXPECT_EQ(unwanted(bytes), (Texts{"cat", "dog"})) << bytes;
}

TEST(EntryList, OfUnwantedWordsMayBeEmptyButNotUseless) {
  for (const char* const bytes : {"", "\n\n", "# none yet\n", "[]", "word,reason\n"}) {
    EXPECT_EQ(unwanted(bytes), Texts{});
    EXPECT_THROW(entries(bytes), UsageError);
  }
  EXPECT_EQ(unwanted("word\n"), Texts{});
  const CapturedLog log;
  EXPECT_EQ(unwanted("drat\nd00d\n"), Texts{"drat"});
  EXPECT_TRUE(mentions(log.text(), "such as \"d00d\""));
  EXPECT_THROW(unwanted("cat/S\ndog/S\n"), UsageError);
}

}  // namespace
}  // namespace gridwalk::saved
