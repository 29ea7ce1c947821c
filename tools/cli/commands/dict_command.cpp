// gridwalk dict.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/utf8.h"
#include "engine/base/errors.h"
#include "engine/base/terminal_text.h"
#include "tools/cli/command.h"
#include "tools/cli/exit_code.h"
#include "tools/options/puzzle_flags.h"

namespace gridwalk {
namespace {

std::string describe_alphabet(const boggle::Alphabet& alphabet) {
  const auto& entries = alphabet.entries();
  std::string text = fmt::format("{} letters: ", entries.size());
  for (std::size_t i = 0; i < entries.size(); ++i) {
    if (i == boggle::kCommonLetters) text += ", and rarely ";
    append_code_point(text, entries[i].point);
  }
  return text;
}

int run_dict(const Arguments& arguments) {
  const std::vector<std::string>& files = arguments.operands();
  if (files.size() > 1) throw UsageError("dict takes one word list");
  const ListOptions options = list_options_from(arguments);
  const std::string encoding = arguments.encoding();
  LoadedList list = load_word_list(
      files.empty() ? std::nullopt : std::optional(ListSource{{files[0], {}, encoding}}), options);

  std::string text =
      fmt::format("list      {}\nkept      {} words\n", harmless(list.name), list.words.size());
  for (const Dropped& dropped : list.dropped) {
    text += fmt::format("dropped   {} {}{}{}\n", dropped.count, dropped.reason,
                        dropped.examples.empty() ? "" : ", such as ",
                        harmless(fmt::to_string(fmt::join(dropped.examples, ", "))));
  }
  const boggle::Game game(std::move(list), {});
  const boggle::Trie& trie = game.lexicon().trie();
  print(text +
        fmt::format(
            "longest   {} letters\nalphabet  {}\nhash      {}\ntrie      {} nodes, {} bytes\n",
            trie.longest_word(), describe_alphabet(game.lexicon().alphabet()), game.list_hash(),
            trie.size(), trie.bytes()));
  return kExitAnswered;
}

}  // namespace

Command dict_command() {
  return {"dict",
          "[FILE]",
          "Show what a word list gives: words kept and dropped, alphabet, hash.",
          "gridwalk dict",
          list_options(),
          nullptr,
          run_dict};
}

}  // namespace gridwalk
