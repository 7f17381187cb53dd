#include "schema/common.h"
#include "support/check.h"

using namespace tt;
using schema::member;
using test::error_of;
using test::must;

namespace {

enum class Rule { Classic, Cyclic };

struct Sample {
  int discs = 3;
  Rule rule = Rule::Classic;
  bool closed = false;
  std::optional<bool> directed;
  Texts names;
};

constexpr schema::Row kRows[] = {{.name = "discs", .member = member<&Sample::discs>, .most = 100},
                                 {.name = "rule", .member = member<&Sample::rule>, .values = "classic cyclic"},
                                 {.name = "closed", .member = member<&Sample::closed>},
                                 {.name = "directed", .member = member<&Sample::directed>},
                                 {.name = "names", .member = member<&Sample::names>}};

const schema::Schema& sample_schema() {
  static const schema::Schema kSchema("sample", {kRows, schema::mode_rows(), schema::common_rows()});
  return kSchema;
}

Result<Options> decode(std::string_view query) { return sample_schema().decode(must(Settings::from_query(query))); }

}  // namespace

TEST_CASE("a bad setting names itself and what is allowed") {
  CHECK(error_of(decode("discs=2.5")) == "discs must be a whole number from 0 to 100, not “2.5”.");
  CHECK(error_of(decode("rule=wild")) == "rule must be classic or cyclic, not “wild”.");
  CHECK(error_of(decode("closed=maybe")).starts_with("closed must be"));
  CHECK(error_of(decode("open")).contains("“open”"));
  CHECK(error_of(decode(cat("caption=", std::string(2001, 'a')))).starts_with("caption may have at most"));
  CHECK(error_of(decode(cat("code=", std::string(1'000'001, 'a')))).starts_with("code may be at most 1 MB"));
}

TEST_CASE("case and stray spaces do not matter, and a blank value is the default") {
  const Options options = must(decode("Rule=+CYCLIC+&closed&discs=%204&loop=0&speed=+"));
  const auto& sample = options.get<Sample>();
  CHECK((sample.rule == Rule::Cyclic && sample.closed && sample.discs == 4));
  CHECK((!options.get<Pace>().loop && options.get<Pace>().speed.value == 2));
}

TEST_CASE("settings come back as they were written, less their defaults") {
  for (const char* query : {"discs=0&rule=cyclic&closed&directed=false", "names=%5B%22a+b%22,%22c%22%5D",
                            "step=end&speed=0.125&range=3-end", "controls=full&keep=none", "code=%0A",
                            "captions=%7B%220%22:%22a%22,%223-7%22:%22b%22,%22end%22:%22c%22%7D"}) {
    CHECK(sample_schema().encode(must(decode(query))).query() == query);
  }
  CHECK(sample_schema().encode(must(decode("discs=3&closed=false&mode=watch"))).query().empty());
}

TEST_CASE("a copy of options is its own") {
  Options first = options_of(Sample{.discs = 5});
  const Options second = first;
  first.edit<Sample>().discs = 6;
  CHECK((first.get<Sample>().discs == 6 && second.get<Sample>().discs == 5));
}
