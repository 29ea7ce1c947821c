#include "engine/io/text_decoder.h"

#include <gtest/gtest.h>

#include "engine/base/errors.h"
#include "engine/base/unicode.h"
#include "tests/engine/records/saved_files.h"

namespace gridwalk {
namespace {

std::string decoded(std::string_view bytes, const std::string& encoding, std::size_t piece) {
  TextDecoder decoder(encoding);
  Buffer text;
  for (bool at_end = false; !at_end; bytes.remove_prefix(std::min(piece, bytes.size()))) {
    at_end = bytes.empty();
    const std::size_t from = text.size();
    text.append(bytes.substr(0, piece));
    decoder.decode(text, from, at_end);
  }
  return std::string(text.view());
}

TEST(TextDecoder, GivesTheSameTextWhereverThePiecesAreCut) {
  for (const auto& [encoding, bytes, text] : std::vector<std::array<std::string, 3>>{
           {"UTF-8", "é\r\n\ufeffb\rc\r\r\n😀\r", "é\r\nb\nc\r\r\n😀\n"},
           {"UTF-8", "a\xe9\n\xf4\x90\x80\x80\n\xc3", "a\uffff\n\uffff\uffff\uffff\uffff\n\uffff"},
           {"windows-1251", "\xea\xee\xf2\r", "кот\n"},
           {"windows-1255", "\xe0\xe1", "אב"},
           {"Shift_JIS", "\x82\xa4\x82\xdd", "うみ"},
           {"UTF-16LE", saved::as_utf16("😀") + "\x3d\xd8" + saved::as_utf16("b"), "😀\uffffb"}}) {
    for (const std::size_t piece : {1, 2, 3, 100}) {
      EXPECT_EQ(decoded(bytes, encoding, piece), text) << encoding << " " << piece;
    }
  }
}

TEST(TextDecoder, MakesValidTextOfAnyBytes) {
  Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    std::string bytes(random.between(1, 600), 0);
    for (char& byte : bytes)
      byte = random.pick(std::string_view("a\r\n\x80\xa0\xbb\xbf\xc3\xed\xef\xf4\xf8"));
    const std::string text = decoded(bytes, "UTF-8", bytes.size());
    EXPECT_TRUE(is_valid_utf8(text));
    EXPECT_EQ(decoded(bytes, "UTF-8", random.between(1, 9)), text);
  }
}

TEST(TextDecoder, RefusesAnUnknownEncoding) {
  for (const char* const name : {"", "klingon", "UTF-8//IGNORE"}) {
    EXPECT_THROW(TextDecoder{name}, UsageError) << name;
  }
}

}  // namespace
}  // namespace gridwalk
