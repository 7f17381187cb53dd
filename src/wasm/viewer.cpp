// The viewer's entry points. scripts/boundary.mjs writes their TypeScript side, and web/element/viewer.ts calls them.
#include <emscripten/emscripten.h>

#include "base/catalogue.h"
#include "base/json.h"
#include "puzzles/table/puzzles.h"
#include "scene/keys.h"
#include "scene/svg.h"
#include "scene/thumbnail.h"
#include "ui/fonts.h"
#include "ui/sdl/display.h"
#include "ui/sdl/input.h"
#include "ui/twin.h"

namespace {

using namespace tt;
using ui::Pointer;
using View = ui::FigureView*;
/// Text or bytes. Whoever is given one frees it.
using Text = std::string*;
using Language = std::shared_ptr<const Catalogue>*;

/// The author's changes, gathered for `configure`.
schema::Change change;
/// The long texts of the saved text that comes next.
figure::LongTexts long_texts;

std::string take(Text text) { return std::move(*std::unique_ptr<std::string>(text)); }
Text give(std::string text) { return new std::string(std::move(text)); }

ui::FigureView& entered(View view) {
  view->enter();
  return *view;
}

figure::Session& session_of(View view) { return entered(view).stage().session(); }

figure::Motion motion_of(View view, Text step_text, float progress) {
  const Count step = std::min(parse_step(take(step_text)).value_or(0), session_of(view).player().last());
  return {step, step == 0 ? 1 : progress};
}

Text svg_of(View view, std::span<const scene::Scene* const> scenes, std::string_view title) {
  const scene::Surroundings& size = view->stage().surroundings();
  return give(scene::write_svg(scenes, size.width, size.height, title));
}

scene::Colour colour_of(int rgb) { return rgb < 0 ? scene::Colour{} : scene::Colour::hex(rgb); }
Error error_of(Text message, bool limit) { return {limit ? Error::Kind::Limit : Error::Kind::Input, take(message)}; }

}  // namespace

#define TT_EXPORT(name) extern "C" EMSCRIPTEN_KEEPALIVE

// Texts are made, filled and read through these four.
TT_EXPORT(newText) std::string* tt_new_text(std::size_t size) {
  Text text = give({});
  text->resize_and_overwrite(size, [](char*, std::size_t count) { return count; });
  return text;
}
TT_EXPORT(textStart) char* tt_text_start(std::string* text) { return text->data(); }
TT_EXPORT(textSize) std::size_t tt_text_size(std::string* text) { return text->size(); }
TT_EXPORT(freeText) void tt_free_text(std::string* text) { delete text; }

TT_EXPORT(openWindow) void tt_open_window() { ui::open_window(); }
TT_EXPORT(openDisplay) bool tt_open_display() { return ui::open_display(); }
TT_EXPORT(replaceFace) void tt_replace_face(int face, Text file) {
  ui::replace_face(static_cast<scene::Face>(face), take(file));
}

TT_EXPORT(create) View tt_create(Text puzzle) {
  View view = new ui::FigureView(*figure::find_puzzle(take(puzzle)));
  view->enter();
  ui::attach_context();
  return view;
}

TT_EXPORT(destroy) void tt_destroy(View view) {
  view->enter();
  ui::detach_context();
  delete view;
}

TT_EXPORT(readLanguage) Language tt_read_language(Text table) {
  return new std::shared_ptr<const Catalogue>(read_catalogue(take(table)));
}
/// Null is English.
TT_EXPORT(setLanguage) void tt_set_language(View view, Language language) {
  view->set_catalogue(language != nullptr ? *language : nullptr);
}

TT_EXPORT(set) void tt_set(Text name, Text value) { change.set(take(name), take(value)); }
TT_EXPORT(unset) void tt_unset(Text name) { change.erase(take(name)); }
TT_EXPORT(configure) void tt_configure(View view) { session_of(view).configure(std::exchange(change, {})); }
TT_EXPORT(open) void tt_open(View view, Text query) { session_of(view).open(take(query)); }
TT_EXPORT(addLongText) void tt_add_long_text(std::string* copied) { long_texts.emplace_back(take(copied)); }
TT_EXPORT(restore) void tt_restore(View view, Text saved) {
  session_of(view).restore(take(saved), std::exchange(long_texts, {}));
}
TT_EXPORT(gather) void tt_gather(View view, Text saved) {
  session_of(view).gather(take(saved), std::exchange(long_texts, {}));
}
TT_EXPORT(resume) void tt_resume(View view) { session_of(view).resume(); }
TT_EXPORT(fail) void tt_fail(View view, Text message, bool limit) { session_of(view).fail(error_of(message, limit)); }
/// For a mistake that leaves the figure as it is.
TT_EXPORT(refuse) void tt_refuse(View view, Text message) { session_of(view).apply(figure::decline(take(message))); }

TT_EXPORT(seek) void tt_seek(View view, Text step) { session_of(view).seek(parse_step(take(step)).value_or(0)); }
TT_EXPORT(play) void tt_play(View view, bool on) {
  session_of(view).apply({on ? figure::Playing::Play : figure::Playing::Pause});
}
TT_EXPORT(use) void tt_use(View view, Text id, Text value) { entered(view).use(take(id), take(value)); }
/// The same for a value that the page has copied in itself.
TT_EXPORT(giveCopied) void tt_give_copied(View view, Text id, std::string* value) { tt_use(view, id, value); }
TT_EXPORT(useMenus) void tt_use_menus(View view, bool menus) { session_of(view).use_menus(menus); }
TT_EXPORT(work) bool tt_work(View view) { return session_of(view).work(); }

/// Colours are 0xRRGGBB, or negative where the page sets none.
TT_EXPORT(surround)
void tt_surround(View view, float width, float height, bool dark, bool still, int paper, int ink, int accent) {
  view->stage().set_surroundings({width, height, dark, still, {colour_of(paper), colour_of(ink), colour_of(accent)}});
}

TT_EXPORT(frame) bool tt_frame(View view, double seconds, float pixel_ratio, bool draw) {
  view->enter();
  ui::begin_display_frame();
  const bool more = view->frame(seconds, pixel_ratio, draw);
  if (draw) ui::present();
  return more;
}

TT_EXPORT(pointer) bool tt_pointer(View view, Pointer action, int id, float x, float y, bool engaged) {
  return ui::pass_pointer(entered(view), action, id, {x, y}, engaged);
}

TT_EXPORT(wheel) bool tt_wheel(View view, float x, float y, float pixels, bool zooms, bool engaged) {
  return ui::pass_wheel(entered(view), {x, y}, pixels, zooms, engaged);
}

TT_EXPORT(key) bool tt_key(View view, Text name, bool shift, bool command, bool on_picture) {
  return scene::press_key(entered(view).stage(), {take(name), shift, command, on_picture});
}

TT_EXPORT(about) Text tt_about(View view) { return give(ui::describe_puzzle(session_of(view).puzzle())); }
TT_EXPORT(state) Text tt_state(View view, bool with_sheets) {
  return give(ui::describe_state(entered(view), with_sheets));
}
TT_EXPORT(stepFacts) Text tt_step_facts(View view) { return give(ui::describe_step(session_of(view))); }
TT_EXPORT(news) Text tt_news(View view) { return give(ui::take_news(session_of(view))); }
TT_EXPORT(link) Text tt_link(View view) { return give(session_of(view).link().query()); }
TT_EXPORT(linkHasWork) bool tt_link_has_work(View view) { return session_of(view).link_has_work(); }
TT_EXPORT(save) Text tt_save(View view) { return give(session_of(view).save()); }

/// About how long `link` and `save` would be, without the time that they take.
TT_EXPORT(linkSize) std::size_t tt_link_size(View view) {
  const Settings link = session_of(view).link();
  std::size_t size = 0;
  for (const auto& [name, value] : link.entries()) size += name.size() + value.view().size();
  return size;
}
TT_EXPORT(savedSize) std::size_t tt_saved_size(View view) {
  figure::LongTexts apart;
  std::size_t size = session_of(view).save(&apart).size();
  for (const SharedText& text : apart) size += text.view().size();
  return size;
}

/// `saveApart` leaves the long texts in a list, for the page to copy in slices. They stay put until it is freed.
TT_EXPORT(newLongTexts) figure::LongTexts* tt_new_long_texts() { return new figure::LongTexts; }
TT_EXPORT(freeLongTexts) void tt_free_long_texts(figure::LongTexts* texts) { delete texts; }
TT_EXPORT(saveApart) Text tt_save_apart(View view, figure::LongTexts* texts) {
  JsonWriter json;
  json.open('{').key("saved").text(session_of(view).save(texts)).key("places").open('[');
  for (const SharedText& text : *texts) {
    json.open('[').number(reinterpret_cast<std::uintptr_t>(text.view().data())).number(text.view().size()).close(']');
  }
  return give(json.close(']').close('}').take());
}

TT_EXPORT(fieldText) Text tt_field_text(View view, Text name) { return give(session_of(view).field_text(take(name))); }
TT_EXPORT(fieldStart) Text tt_field_start(View view, Text name, std::size_t bytes) {
  return give(session_of(view).field_text(take(name), bytes));
}

/// These two draw the picture `progress` of the way to the step.
TT_EXPORT(drawPicture) void tt_draw_picture(View view, Text step, float progress, float pixel_ratio) {
  view->draw_picture(motion_of(view, step, progress), pixel_ratio);
  ui::present();
}

TT_EXPORT(pictureSvg) Text tt_picture_svg(View view, Text step, float progress) {
  const figure::Motion motion = motion_of(view, step, progress);
  const figure::Session& session = session_of(view);
  const std::string position = session.mode() != nullptr ? session.mode()->views().position({motion.step}) : "";
  const scene::Scene picture = view->stage().picture(motion);
  return svg_of(view, std::array{&picture}, cat(session.puzzle().title.text(), ". ", position));
}

TT_EXPORT(presetSvg) Text tt_preset_svg(View view, int index) {
  constexpr scene::Rect kArea{0, 0, 360, 240};
  const figure::Puzzle& puzzle = session_of(view).puzzle();
  const scene::Scene picture = scene::thumbnail(puzzle, puzzle.presets[index], view->stage().theme(), kArea);
  return give(scene::write_svg(std::array{&picture}, kArea.w, kArea.h, ""));
}

/// The last frame without its widgets, for a browser without WebGL.
TT_EXPORT(frameSvg) Text tt_frame_svg(View view) { return svg_of(view, entered(view).scenes(), ""); }

TT_EXPORT(errandWanted) bool tt_errand_wanted(View view, int id) { return session_of(view).outbox().wanted(id); }
TT_EXPORT(errandProgress) void tt_errand_progress(View view, int id, Text words) {
  session_of(view).outbox().report(id, take(words));
}
TT_EXPORT(errandReply) void tt_errand_reply(View view, int id, std::string* reply) {
  session_of(view).outbox().deliver(id, take(reply));
}
TT_EXPORT(errandError) void tt_errand_error(View view, int id, Text message, bool limit) {
  session_of(view).outbox().deliver(id, Failure(error_of(message, limit)));
}
