// The two characters that a Surrounded Regions board is written in. Plain values.
#pragma once

namespace gridwalk::regions {

// The symbols must differ, and with `either_case` by more than their case.
struct Symbols {
  char wall = 'X';
  char open = 'O';
  bool either_case = true;  // of ASCII letters; other symbols always match exactly
};

// Recognises one symbol with an OR and a comparison, which vectors do as well as bytes.
struct SymbolTest {
  char ignored_bits;
  char expected;

  SymbolTest(char symbol, bool either_case)
      : ignored_bits(either_case && is_letter(symbol) ? kCaseBit : 0),
        expected(symbol | ignored_bits) {}

  bool matches(char cell) const { return (cell | ignored_bits) == expected; }

 private:
  static constexpr char kCaseBit = 0x20;

  static bool is_letter(char c) { return (c | kCaseBit) >= 'a' && (c | kCaseBit) <= 'z'; }
};

struct SymbolTests {
  SymbolTest wall;
  SymbolTest open;

  explicit SymbolTests(Symbols symbols)
      : wall(symbols.wall, symbols.either_case), open(symbols.open, symbols.either_case) {}
};

}  // namespace gridwalk::regions
