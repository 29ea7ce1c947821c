#include <gmock/gmock.h>

#include "tests/support/chromium.h"
#include "tests/support/sandbox.h"

namespace gridwalk::testing_support {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kMarkedUpLines =
    R"json({"id":"</h2><img src=x><script>document.title='ran'</script>&amp;","board":"cat/xxs","words":["cat","cats","<b>"]}
{"board":"<&/\">","word":"<&>","found":true,"path":[[0,0],[0,1],[1,1]]}
{"board":"XXX/XOX/XXX","result":"XXX/XXX/XXX"}
{"error":"<i>bad</i>"}
)json";

// Added to the page: uses it as a reader would, and leaves what it saw in a <pre>.
constexpr std::string_view kReader = R"html(<script>
addEventListener("load", () => {
  const count = selector => document.querySelectorAll(selector).length;
  const drawn = n => document.querySelectorAll("polyline")[n].getAttribute("points");
  const [cat, markup, cats] = document.querySelectorAll("button");
  const seen = ["before " + drawn(0), "search " + drawn(1)];
  cats.click();
  seen.push("cats " + drawn(0));
  cat.click();
  markup.click();
  seen.push("cat " + drawn(0), "lit " + count(".worded .lit"), "chosen " + count("[aria-pressed=true]"),
            "captured " + count("rect.captured"), "markup " + count("img, b, i"), document.title,
            document.querySelector("h2").textContent);
  document.body.appendChild(document.createElement("pre")).textContent = seen.join("\n");
});
</script>)html";

TEST(ShowHtml, LoadsNothingAndEscapesText) {
  const std::string page = Sandbox().run("gridwalk show --html", kMarkedUpLines).out;
  EXPECT_THAT(page, HasSubstr("&lt;/h2&gt;&lt;img src=x&gt;"));
  for (const char* absent : {"<img", "<b>", "<i>", "href", "://", "url("}) {
    EXPECT_THAT(page, Not(HasSubstr(absent)));
  }
}

TEST(ShowHtml, FindsThePathsThatTheSolverWouldHaveGiven) {
  const Sandbox box;
  const std::string generate = "gridwalk generate boggle --seed 2 --count 20 --fields board,words";
  const std::string page = box.run(generate + " | gridwalk show --html").out;
  EXPECT_THAT(page, HasSubstr("<button data-path"));
  EXPECT_EQ(page, box.run(generate + ",paths | gridwalk show --html").out);
}

TEST(ShowHtml, DrawsEveryPathOfATiledBoardUnderATitle) {
  const Sandbox box;
  const std::string pack = "gridwalk pack --seed 1 --word hen --word fox --size 2x3 ";
  const std::string page =
      box.run(pack + "--tile --format csv | gridwalk show --html --title '<Farm>'").out;
  EXPECT_THAT(page, testing::ContainsRegex("<h1>&lt;Farm&gt;</h1>.*(<g fill.*){2}"));
  EXPECT_THAT(box.run(pack + "| gridwalk show --html").out,
              testing::AllOf(HasSubstr("<button data-path"), Not(HasSubstr("<g fill"))));
}

TEST(ShowHtml, ChoosingAWordDrawsItsPathInChromium) {
  const Sandbox box;
  if (box.run("command -v chromium").exit_code != 0) GTEST_SKIP() << "chromium is not on the PATH";
  box.run("gridwalk show --html -o page.html", kMarkedUpLines);
  box.write("page.html", box.read("page.html").append(kReader));
  const Ran ran = box.run(chromium_on("page.html") + " --dump-dom");
  const std::size_t start = ran.out.find("<pre>");
  ASSERT_NE(start, std::string::npos) << ran.log;
  EXPECT_THAT(
      split(ran.out.substr(start + 5, ran.out.find("</pre>") - start - 5), '\n'),
      ElementsAre("before null", "search 5,5 15,5 15,15", "cats 5,5 15,5 25,5 25,15",
                  "cat 5,5 15,5 25,5", "lit 3", "chosen 1", "captured 1", "markup 0", "gridwalk",
                  "#0 &lt;/h2&gt;&lt;img src=x&gt;&lt;script&gt;document.title='ran'"
                  "&lt;/script&gt;&amp;amp;"));
}

}  // namespace
}  // namespace gridwalk::testing_support
