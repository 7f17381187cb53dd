#include "schema/common.h"

#include <algorithm>

#include "base/json.h"

namespace tt {
namespace {

constexpr std::size_t kLongestCaption = 2000;

/// "3-7", or one step.
std::optional<StepRange> parse_range(std::string_view text) {
  const auto ends = split(text, '-');
  const auto first = parse_step(ends.front());
  const auto last = parse_step(ends.back());
  if (ends.size() > 2 || !first || !last || *first > *last) return std::nullopt;
  return StepRange{*first, *last};
}

std::string step_text(const Count& step) { return step == last_step() ? "end" : step.text(); }
std::string range_text(const StepRange& range) { return cat(step_text(range.first), '-', step_text(range.last)); }

std::optional<std::vector<Caption>> parse_captions(std::string_view text) {
  std::vector<Caption> captions;
  const auto string_after = [&](char sign) {
    text = trim(text);
    if (!text.starts_with(sign)) return std::optional<std::string>();
    text = trim(text.substr(1));
    return take_json_string(text);
  };
  for (auto key = string_after('{'); key; key = string_after(',')) {
    const auto steps = parse_range(*key);
    auto words = string_after(':');
    if (!steps || !words) return std::nullopt;
    captions.push_back({*steps, std::move(*words)});
  }
  return text == "}" ? std::optional(std::move(captions)) : std::nullopt;
}

}  // namespace

std::optional<Count> parse_step(std::string_view text) {
  if (lower(trim(text)) == "end") return last_step();
  const auto step = Count::parse(trim(text));
  return step ? std::optional(std::min(*step, last_step())) : std::nullopt;
}

std::string_view Look::caption_at(const Count& step, bool at_end) const {
  const Caption* found = nullptr;
  for (const Caption& one : captions) {
    const auto& [first, last] = one.steps;
    const bool covers = step <= last && (step >= first || (at_end && first == last_step()));
    // One step says more than a range that covers it.
    if (covers && (found == nullptr || first == last)) found = &one;
  }
  return found != nullptr ? found->text : trim(caption);
}

Result<void> trace::read_value(const schema::Row& row, const SharedText& text, Language& value) {
  TT_TRY(const int index, read_keyword(row.name, text.trimmed(), row.values));
  value = static_cast<Language>(keyword_index(keyword_at(index, row.values), kLanguageKeywords));
  return {};
}

SharedText trace::write_value(const schema::Row& /*row*/, Language value) {
  return std::string(keyword_at(static_cast<int>(value), kLanguageKeywords));
}

Result<void> read_value(const schema::Row& row, const SharedText& text, Count& step) {
  const auto parsed = parse_step(text.view());
  if (!parsed) return bad_setting(row.name, text.trimmed(), tr("a whole number from 0, or end"));
  step = *parsed;
  return {};
}

Result<void> read_value(const schema::Row& row, const SharedText& text, StepRange& range) {
  const auto parsed = text.view().contains('-') ? parse_range(text.view()) : std::nullopt;
  if (!parsed)
    return bad_setting(row.name, text.trimmed(), tr("two steps with the earlier first, such as 3-7 or 3-end"));
  range = *parsed;
  return {};
}

Result<void> read_value(const schema::Row& row, const SharedText& text, Speed& speed) {
  speed.value = parse_decimal(text.trimmed()).value_or(0);
  if (speed.value >= 0.01 && speed.value <= 1e6) return {};
  return bad_setting(row.name, text.trimmed(), tr("a number of steps a second from 0.01 to 1,000,000"));
}

Result<void> read_value(const schema::Row& row, const SharedText& text, std::vector<Caption>& captions) {
  auto parsed = parse_captions(text.trimmed());
  if (!parsed) {
    return bad_setting(row.name, text.trimmed(),
                       tr("a JSON object from steps to texts, such as {example}", R"({"0": "Ready?", "3-7": "Go!"})"));
  }
  for (const Caption& caption : *parsed) TT_ENSURE(schema::allow_bytes("caption", caption.text, kLongestCaption));
  captions = std::move(*parsed);
  return {};
}

SharedText write_value(const schema::Row& /*row*/, const Count& step) { return step_text(step); }
SharedText write_value(const schema::Row& /*row*/, const StepRange& range) { return range_text(range); }
SharedText write_value(const schema::Row& /*row*/, Speed speed) { return decimal_text(speed.value, 6); }

SharedText write_value(const schema::Row& /*row*/, const std::vector<Caption>& captions) {
  JsonWriter json;
  json.open('{');
  for (const auto& [steps, text] : captions) {
    json.key(steps.first == steps.last ? step_text(steps.first) : range_text(steps)).text(text);
  }
  return json.close('}').take();
}

namespace schema {
namespace {

constexpr Title kAssistTitles[] = {{"hints", Phrase("Hints")}, {"legal", Phrase("Legal moves")}};
constexpr Title kVerdictTitles[] = {
    {"show", Phrase("At once")}, {"end", Phrase("At the end")}, {"hide", Phrase("Never")}};
constexpr Title kThemeTitles[] = {{"light", Phrase("Light")}, {"dark", Phrase("Dark")}};

// clang-format off
constexpr Row kModeRows[] = {
  {.name = "mode", .member = member<&Activity::mode>, .role = Role::Way,
   .label = Phrase("Mode"), .help = Phrase("What the reader does."), .values = "watch play check code model"},
  {.name = "reading", .member = member<&Pick::reading>, .role = Role::Choice,
   .help = Phrase("How the moves are read, if that is not clear."), .in_api = true},
  {.name = "assist", .member = member<&Look::assist>, .sheet = Sheet::Rare,
   .label = Phrase("Help in play"), .help = Phrase("How much help a player gets."),
   .values = "hints legal none", .titles = kAssistTitles},
  {.name = "mark", .member = member<&Look::marks>, .sheet = Sheet::Rare,
   .label = Phrase("Mark"), .help = Phrase("Things to point out."), .most = 10'000},
};

constexpr Row kCommonRows[] = {
  {.name = "code", .member = member<&ProgramText::code>, .role = Role::Moment,
   .help = Phrase("The program in Code mode. It runs only when the reader presses Run.")},
  {.name = "input", .member = member<&ProgramText::input>, .role = Role::Work,
   .label = Phrase("Input of the program"), .help = Phrase("By default, the number of discs or the board’s side.")},
  {.name = "exercise", .member = member<&Exercise::text>, .role = Role::Question,
   .help = Phrase("An exercise, as JSON. It puts the figure in Code mode."), .typed_as = Type::Data},
  {.name = "case", .member = member<&Exercise::shown>, .role = Role::Work,
   .help = Phrase("The case of the exercise that is shown."), .least = 1, .most = 200},
  {.name = "results", .member = member<&Exercise::results>, .role = Role::Moment,
   .help = Phrase("What each case of the exercise last came to. The figure sets it."), .most = 200},
  {.name = "step", .member = member<&Playback::step>, .role = Role::Moment, .sheet = Sheet::Rare,
   .label = Phrase("Go to step"), .help = Phrase("The moment that is shown, from 0, or end."),
   .example = "end", .typed_as = Type::Step},
  {.name = "speed", .member = member<&Pace::speed>, .sheet = Sheet::Rare,
   .label = Phrase("Steps a second"), .help = Phrase("How fast it plays."), .example = "2", .typed_as = Type::Decimal},
  {.name = "range", .member = member<&Playback::range>, .role = Role::Moment, .sheet = Sheet::Rare,
   .label = Phrase("Range of steps"), .help = Phrase("The steps that are played."), .example = "3-7"},
  {.name = "autoplay", .member = member<&Playback::autoplay>, .role = Role::Moment,
   .help = Phrase("Starts playing at once.")},
  {.name = "loop", .member = member<&Pace::loop>, .sheet = Sheet::Rare,
   .label = Phrase("Loop"), .help = Phrase("Plays again from the start.")},
  {.name = "controls", .member = member<&Look::controls>,
   .help = Phrase("Which controls are shown."), .values = "full player none"},
  {.name = "verdict", .member = member<&Look::verdict>, .sheet = Sheet::Rare,
   .label = Phrase("Verdict"), .help = Phrase("When the answer is given away."),
   .values = "show end hide", .titles = kVerdictTitles},
  {.name = "caption", .member = member<&Look::caption>, .sheet = Sheet::Rare,
   .label = Phrase("Caption"), .help = Phrase("Your own words in place of the narration."), .most = kLongestCaption},
  {.name = "captions", .member = member<&Look::captions>,
   .help = Phrase("Your own words for some steps, as a JSON object."), .typed_as = Type::Data},
  {.name = "readonly", .member = member<&Look::readonly>,
   .help = Phrase("Leaves out the paste box or the editor, for an illustration.")},
  {.name = "sync", .member = member<&Look::sync>,
   .help = Phrase("The id of another figure, whose step this one follows.")},
  {.name = "theme", .member = member<&Page::theme>, .role = Role::Page, .sheet = Sheet::Rare,
   .label = Phrase("Theme"), .help = Phrase("Light or dark colours."),
   .values = "auto light dark", .titles = kThemeTitles},
  {.name = "lang", .member = member<&Page::lang>, .role = Role::Page,
   .help = Phrase("The language, such as es. By default that of the page.")},
  {.name = "catalogue", .member = member<&Page::catalogue>, .role = Role::Page,
   .help = Phrase("The address of a PO file with translations of your own.")},
  {.name = "sentences", .member = member<&Page::sentences>, .role = Role::Page,
   .help = Phrase("A JSON object from English sentences to your own wording."), .typed_as = Type::Data},
  {.name = "keep", .member = member<&Page::keep>, .role = Role::Page,
   .help = Phrase("Whether the reader’s work is stored in their browser."), .values = "work none"},
};
// clang-format on

}  // namespace

Table common_rows() { return kCommonRows; }
Table mode_rows() { return kModeRows; }

}  // namespace schema
}  // namespace tt
