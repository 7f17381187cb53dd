#include "schema/schema.h"

#include <algorithm>

namespace tt::schema {
namespace {

constexpr Title kCommonTitles[] = {
    {"auto", Phrase("Automatic")}, {"true", Phrase("Yes")}, {"false", Phrase("No")}, {"none", Phrase("None")}};

/// Names that are the same in every language, and differ from their keywords only in case.
constexpr std::string_view kProperNames =
    "C Haskell Python JavaScript Java JSON CSV DOT DIMACS PACE HCP GraphML GML GEXF Mermaid Pajek";

Result<void> read_row(const Row& row, const SharedText& text, Options& options) {
  if (row.megabytes > 0) TT_ENSURE(allow_megabytes(row.name, text.trimmed(), row.megabytes));
  const bool may_be_blank = row.member->type <= Type::OptionalFlag || row.member->type == Type::Text;
  if (may_be_blank || !text.blank()) return row.member->read(row, text, options);
  row.member->copy({}, options);
  return {};
}

}  // namespace

std::string Row::title_of(std::string_view keyword) const {
  for (const std::span<const Title> table : {titles, std::span<const Title>(kCommonTitles)}) {
    const auto found = std::ranges::find(table, keyword, &Title::keyword);
    if (found != table.end()) return found->phrase.text();
  }
  for (const std::string_view proper : words(kProperNames)) {
    if (lower(proper) == keyword) return std::string(proper);
  }
  return keyword == "cpp" ? "C++" : std::string(keyword);
}

void Change::set(std::string_view name, SharedText value) {
  std::erase(erased, name);
  values.set(name, std::move(value));
}

void Change::erase(std::string_view name) {
  values.erase(name);
  erased.emplace_back(name);
}

void Change::add(const Change& later) {
  for (const std::string& name : later.erased) erase(name);
  for (const Setting& setting : later.values.entries()) set(setting.name, setting.value);
}

bool Change::touches(const Row& row) const {
  return values.has(row.name) || std::ranges::find(erased, row.name) != erased.end();
}

Settings Change::applied_to(Settings settings) const {
  for (const std::string& name : erased) settings.erase(name);
  for (const Setting& setting : values.entries()) settings.set(setting.name, setting.value);
  return settings;
}

Schema::Schema(std::string_view name, std::initializer_list<Table> tables, Options fixed)
    : name_(name), fixed_(std::move(fixed)) {
  for (const Table table : tables) {
    for (const Row& one : table) rows_.push_back(&one);
  }
}

const Row* Schema::find(std::string_view setting) const {
  const auto found = std::ranges::find(rows_, setting, &Row::name);
  return found == rows_.end() ? nullptr : *found;
}

const Row& Schema::row_of(const Member* wanted) const { return **std::ranges::find(rows_, wanted, &Row::member); }

Schema Schema::only(bool (*test)(const Row& row)) const {
  Schema fewer = *this;
  std::erase_if(fewer.rows_, [&](const Row* one) { return !test(*one); });
  return fewer;
}

Schema Schema::with(Table more) const {
  Schema wider = *this;
  for (const Row& one : more) wider.rows_.push_back(&one);
  return wider;
}

Result<Options> Schema::decode(const Settings& settings) const { return decode(Change{settings}, {}); }

Result<Options> Schema::decode(const Change& change, Options options) const {
  for (const Setting& setting : change.values.entries()) {
    if (find(setting.name) != nullptr) continue;
    Texts names;
    for (const Row* one : rows_) names.emplace_back(one->name);
    return input_error(tr("There is no setting {name} here. Use {names}.", in_quotes(setting.name), one_of(names)));
  }
  options.overlay(fixed_);
  for (const Row* one : rows_) {
    if (const SharedText text = change.values.value(one->name); text.given()) {
      TT_ENSURE(read_row(*one, text, options));
    } else if (change.touches(*one)) {
      one->member->copy({}, options);
    }
  }
  return options;
}

Settings Schema::encode(const Options& options) const {
  Settings settings;
  for (const Row* one : rows_) {
    if (SharedText text = one->member->write(*one, options); text.given()) settings.set(one->name, std::move(text));
  }
  return settings;
}

bool Schema::touched(const Change& change, bool (*test)(const Row& row)) const {
  return std::ranges::any_of(rows_, [&](const Row* row) { return test(*row) && change.touches(*row); });
}

Change Schema::change_to(Settings settings) const {
  Change change{std::move(settings)};
  for (const Row* one : rows_) {
    if (!change.touches(*one)) change.erase(one->name);
  }
  return change;
}

Settings Schema::known(const Settings& settings) const {
  Settings kept;
  for (const Setting& setting : settings.entries()) {
    if (find(setting.name) != nullptr) kept.set(setting.name, setting.value);
  }
  return kept;
}

bool Schema::agree(const Options& one, const Options& other, Role last) const {
  return std::ranges::all_of(rows_,
                             [&](const Row* each) { return each->role > last || each->member->same(one, other); });
}

void Schema::copy(const Options& from, Options& to, Role first, Role last) const {
  for (const Row* one : rows_) {
    if (one->role >= first && one->role <= last) one->member->copy(from, to);
  }
}

}  // namespace tt::schema
