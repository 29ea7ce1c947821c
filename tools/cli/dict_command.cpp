// gridwalk dict.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/utf8.h"
#include "engine/base/errors.h"
#include "engine/base/wording.h"
#include "tools/cli/command.h"
#include "tools/cli/ending.h"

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

int run_dict(CommandLine& line, const ListOptions& options) {
  line.options.apply();
  const std::vector<std::string>& files = line.source.files;
  if (files.size() > 1) throw UsageError("dict takes one word list");
  const std::string& encoding = line.source.input.encoding;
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

void declare_dict(CommandLine& line) {
  const auto list = std::make_shared<ListOptions>();
  add_list_options(line.options, *list);
  line.add_encoding_option();
  line.run = [&line, list] { return run_dict(line, *list); };
}

}  // namespace gridwalk
