#include "figure/control.h"

namespace tt::figure {
namespace {

using schema::Type;

Widget widget_for(const schema::Row& row) {
  if (row.type() == Type::Flag) return Widget::Toggle;
  if (row.type() == Type::Text || (row.type() == Type::Data && row.role == schema::Role::Source)) return Widget::Area;
  const bool chosen = row.type() == Type::OptionalFlag || (row.type() != Type::Line && !row.values.empty());
  return chosen ? Widget::Choice : Widget::Line;
}

}  // namespace

bool Controls::add(Widget widget, std::string_view id, std::string label, const ControlStyle& style) {
  list.push_back({std::string(id), std::move(label), widget, place_, std::string(style.caption), style.icon,
                  style.enabled, style.on.value_or(false), style.primary, style.rare});
  const bool is_used = !found_ && style.enabled && id == used_;
  found_ = found_ || is_used;
  return is_used;
}

bool Controls::button(std::string_view id, std::string label, const ControlStyle& style) {
  return add(style.on ? Widget::Toggle : Widget::Button, id, std::move(label), style);
}

void Controls::field(const schema::Row& row, const Options& options, std::optional<Widget> widget) {
  const bool is_flag = row.type() == Type::Flag;
  const bool on = is_flag && !row.member->same(options, {});
  const std::string label = row.label.english().empty() ? std::string(row.name) : row.label.text();
  const bool is_used =
      add(widget.value_or(widget_for(row)), cat("set-", row.name), label, {.on = on, .caption = row.example});
  list.back().row = &row;
  if (!is_used) return;
  const bool emptied = is_flag ? on : trim(value).empty();
  // A box is emptied to be filled again, and meanwhile the graph stays.
  if (emptied && row.holds_source && row.replaces_source) return;
  schema::Change change;
  if (emptied) {
    change.erase(row.name);
  } else {
    change.set(row.name, with_plain_line_ends(std::move(value)));
  }
  commands = {TypeIn{std::move(change)}};
}

}  // namespace tt::figure
