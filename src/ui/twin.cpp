#include "ui/twin.h"

#include <algorithm>

#include "base/json.h"
#include "scene/svg.h"

namespace tt::ui {
namespace {

constexpr std::size_t kMostCallsReported = 200;

void write_field(JsonWriter& json, const schema::Row& row, const Texts& suggestions) {
  json.key("setting").text(row.name).key("help").text(row.help.text()).key("options").open('[');
  const bool optional = row.type() == schema::Type::OptionalFlag;
  for (const std::string_view word : words(optional ? "auto true false" : row.values)) {
    json.texts({optional && word == "auto" ? "" : std::string(word), row.title_of(word)});
  }
  for (const std::string& suggestion : suggestions) json.texts({suggestion, suggestion});
  json.close(']');
}

void write_control(JsonWriter& json, const Placed& placed) {
  const auto& [control, box] = placed;
  json.open('{').key("id").text(control.id).key("label").text(control.label).key("caption").text(control.caption);
  json.key("widget").number(static_cast<int>(control.widget)).key("place").number(static_cast<int>(control.place));
  json.key("icon")
      .number(static_cast<int>(control.icon))
      .key("enabled")
      .flag(control.enabled)
      .key("on")
      .flag(control.on);
  if (control.row != nullptr) write_field(json, *control.row, control.suggestions);
  if (box.w > 0) json.key("box").open('[').number(box.x).number(box.y).number(box.w).number(box.h).close(']');
  json.close('}');
}

void write_colours(JsonWriter& json, const scene::Theme& theme) {
  json.key("dark").flag(theme.dark).key("colours").open('{');
  const auto names = words("paper panel border line ink muted accent soft bad mark good keyword");
  const scene::Colour colours[] = {theme.paper,  theme.panel, theme.border, theme.line, theme.ink,  theme.muted,
                                   theme.accent, theme.soft,  theme.bad,    theme.mark, theme.good, theme.series[3]};
  for (std::size_t i = 0; i < names.size(); ++i) json.key(names[i]).text(scene::css_colour(colours[i]));
  json.close('}');
}

}  // namespace

std::string describe_puzzle(const figure::Puzzle& puzzle) {
  Texts presets;
  for (const figure::Preset& preset : puzzle.presets) presets.push_back(preset.title.text());
  JsonWriter json;
  json.open('{').key("title").text(puzzle.title.text()).key("presets").texts(presets).key("gallery").open('[');
  for (const figure::Preset& preset : puzzle.presets) {
    if (preset.group.english().empty()) continue;
    json.open('{').key("index").number(static_cast<int>(&preset - puzzle.presets.data()));
    json.key("title").text(preset.title.text()).key("group").text(preset.group.text());
    json.key("line").text(preset.line.text()).close('}');
  }
  return json.close(']').close('}').take();
}

std::string describe_state(FigureView& view, bool with_sheets) {
  scene::Stage& stage = view.stage();
  const figure::Session& session = stage.session();
  const figure::Mode* mode = session.mode();
  const figure::Moment& moment = session.moment();
  const figure::Player& player = session.player();
  const figure::Words words = session.words();
  JsonWriter json;
  json.open('{').key("revision").number(session.revision()).key("preset").number(session.document().preset);
  json.key("hasWork").flag(session.has_work());
  json.key("ready").flag(session.ready()).key("playing").flag(player.playing()).key("speed").number(player.speed());
  json.key("step").text(moment.step.text()).key("length").text(mode != nullptr ? mode->length().text() : "0");
  json.key("first").text(player.first().text()).key("last").text(player.last().text());
  json.key("told").flag(mode != nullptr && mode->tells(moment.step));
  json.key("headline").text(words.headline.text).key("narration").text(words.narration.text);
  json.key("doubts").texts(words.doubts).key("aside").text(words.aside).key("notice").text(session.notice().text);
  json.key("remarks").texts(mode != nullptr && with_sheets ? mode->remarks() : Texts());
  json.key("position").text(mode != nullptr ? mode->views().position(moment) : "");
  json.key("marks").open('[');
  const auto lines =
      mode != nullptr && mode->is(ModeName::Code) ? mode->code(moment.step).lines : std::vector<figure::CodeLine>();
  for (const figure::CodeLine& line : lines) {
    if (line.mark == figure::CodeLine::Mark::None) continue;
    json.open('[').number(&line - lines.data() + 1).number(static_cast<int>(line.mark)).close(']');
  }
  json.close(']');
  const figure::Spot& spot = moment.pointed;
  json.key("cursor").text(mode == nullptr || !stage.cursor || !spot ? ""
                          : spot.kind == figure::Spot::kStep        ? tr("Step {number}", spot.index)
                                                                    : mode->views().describe(moment, spot));
  json.key("pointer").text(view.gestures().cursor());
  if (session.error() != nullptr) json.key("error").text(session.error()->message);
  write_colours(json, stage.theme());
  json.key("controls").open('[');
  for (const Placed& placed : view.controls()) {
    if (with_sheets || placed.box.w > 0 || placed.control.widget == figure::Widget::File) write_control(json, placed);
  }
  return json.close(']').close('}').take();
}

std::string describe_step(const figure::Session& session) {
  const figure::Mode& mode = *session.mode();
  const Count& step = session.moment().step;
  JsonWriter json;
  json.open('{');
  if (const auto move = mode.move_at(step)) {
    json.key("move").open('{').key("from").text(move->from).key("to").text(move->to);
    if (move->disc > 0) json.key("disc").number(move->disc);
    json.close('}');
  }
  const auto lines = mode.code(step).lines;
  auto running = std::ranges::find(lines, figure::CodeLine::Mark::Running, &figure::CodeLine::mark);
  if (running == lines.end())
    running = std::ranges::find(lines, figure::CodeLine::Mark::Fault, &figure::CodeLine::mark);
  if (running != lines.end()) json.key("line").number(static_cast<int>(running - lines.begin()) + 1);
  json.key("stack").open('[');
  const auto stack = mode.calls() != nullptr ? mode.calls()->stack(step) : std::vector<figure::CallNode>();
  for (const figure::CallNode& node : std::span(stack).last(std::min(stack.size(), kMostCallsReported))) {
    const figure::CallFace face = mode.calls()->face(node, step);
    json.open('{').key("name").text(face.name).key("arguments").open('[');
    for (const figure::Argument& one : face.arguments)
      json.open('{').key("name").text(one.name).key("value").text(one.value).close('}');
    json.close(']').close('}');
  }
  return json.close(']').close('}').take();
}

std::string take_news(figure::Session& session) {
  JsonWriter json;
  json.open('{').key("events").open('[');
  for (const figure::Event& event : session.take_events()) {
    json.open('{')
        .key("type")
        .number(static_cast<int>(event.type))
        .key("name")
        .text(event.name)
        .key("text")
        .text(event.text)
        .close('}');
  }
  json.close(']').key("errands").open('[');
  // The page copies each request's bytes from the errand, which holds them for as long as it is wanted.
  while (const auto errand = session.outbox().take_new()) {
    json.open('{').key("id").number(errand->id).key("kind").text(errand->kind);
    json.key("address").number(reinterpret_cast<std::uintptr_t>(errand->request.data()));
    json.key("size").number(errand->request.size()).close('}');
  }
  return json.close(']').close('}').take();
}

}  // namespace tt::ui
