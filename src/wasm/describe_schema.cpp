// Prints every puzzle's settings as JSON, from which the build writes the types, the properties and the command's help.
#include <cstdio>

#include "base/json.h"
#include "puzzles/table/puzzles.h"

int main() {
  using namespace tt;
  constexpr std::string_view kTypes = "flag optional-flag integer decimal keyword keywords list step line text data";
  JsonWriter json;
  json.open('{');
  for (const figure::Puzzle* puzzle : figure::all_puzzles()) {
    json.key(puzzle->schema.name()).open('[');
    for (const schema::Row* row : puzzle->schema.rows()) {
      const auto values = words(row->values);
      json.open('{').key("name").text(row->name).key("type").text(keyword_at(static_cast<int>(row->type()), kTypes));
      json.key("values").texts(Texts(values.begin(), values.end()));
      json.key("least").number(row->least).key("most").number(row->most).key("titles").open('{');
      for (const schema::Title& title : row->titles) json.key(title.keyword).text(title.phrase.english());
      json.close('}');
      const bool is_program =
          row->member == schema::member<&ProgramText::code> || row->member == schema::member<&ProgramText::language>;
      json.key("asks").flag(row->role <= schema::Role::Wording || is_program);
      json.key("help").text(row->help.english()).key("figureOnly").flag(!row->in_api).close('}');
    }
    json.close(']');
  }
  std::puts(json.close('}').take().c_str());
}
