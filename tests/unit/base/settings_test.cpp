#include "base/settings.h"

#include "base/wire.h"
#include "support/check.h"

using namespace tt;
using test::error_of;
using test::must;

TEST_CASE("settings survive a link and the wire") {
  const Settings settings{{"caption", "a+b & c=100% 塔\n"}, {"closed", ""}};
  CHECK(must(Settings::from_query(settings.query())) == settings);
  CHECK(unpack<Settings>(pack(settings)) == settings);
  CHECK(error_of(Settings::from_query("discs=3&names=a%2")).contains("cut off"));
  CHECK(error_of(Settings::from_query("names=%E5%A1")).contains("“names”"));
}

TEST_CASE("lists are words or JSON") {
  CHECK(parse_list(" a  b\nc ") == Texts{"a", "b", "c"});
  CHECK(parse_list(R"(["a b", 3, [1, 2], "\ud83d\ude00\n"])") == Texts{"a b", "3", "1,2", "😀\n"});
  CHECK_FALSE(parse_list("[1, 2"));
  CHECK_FALSE(parse_list("[[[1]]]"));
  const Texts awkward{"[x", "", "a \"b\"\x01"};
  CHECK(parse_list(list_text(awkward)) == awkward);
}

TEST_CASE("a lone equals sign in a link is no setting") {
  CHECK(tt::Settings::from_query("discs=4&=") == tt::Settings{{"discs", "4"}});
}
