#include "base/settings.h"

#include "base/wire.h"
#include "support/check.h"

using namespace tt;
using test::error_of;
using test::must;

TEST_CASE("a bad setting is named, with what it allows") {
  const Settings settings{{"discs", "2.5"}, {"rule", "wild"}, {"closed", "maybe"}};
  CHECK(error_of(settings.integer("discs", 0, 100, 3)) == "discs must be a whole number from 0 to 100, not “2.5”.");
  CHECK(error_of(settings.keyword("rule", "classic cyclic")) == "rule must be classic or cyclic, not “wild”.");
  CHECK(error_of(settings.flag("closed")).starts_with("closed must be"));
  CHECK(error_of(settings.allow_only("discs rule")).contains("“closed”"));
}

TEST_CASE("letter case and stray spaces do not matter") {
  const Settings settings = must(Settings::from_query("Rule=+CYCLIC+&closed&discs=%204&loop=0"));
  CHECK(must(settings.keyword("rule", "classic cyclic")) == 1);
  CHECK(must(settings.flag("closed")));
  CHECK_FALSE(must(settings.flag("loop")));
  CHECK(must(settings.integer("discs", 0, 9, 3)) == 4);
}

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
