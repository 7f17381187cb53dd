#include "puzzles/knight/figure/views/board_ground.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tt::scene {
namespace {

using knight::Square;
using knight::Surface;

constexpr float kSmallestDetailedCell = 4.5F;
constexpr float kLargestCell = 96;
constexpr float kSamplePixels = 4;
constexpr float kWrapMargin = 10;
constexpr Font kLabelFont{11};

}  // namespace

BoardGround::BoardGround(const figure::BoardModel& model, Panel& panel, bool with_labels)
    : model_(model),
      board_(model.board()),
      panel_(panel),
      with_labels_(with_labels && model.labels() != knight::Labels::Index) {
  window_ = panel.area.inset(board_.surface == Surface::Plane ? 2 : kWrapMargin + 2);
  if (with_labels_) {
    window_.take_left(text_width(cat(board_.height), kLabelFont) + kGap);
    window_.take_bottom(16);
  }
  const auto width = static_cast<float>(board_.width);
  const auto height = static_cast<float>(board_.height);
  window_ = Rect::around(window_.centre(), std::min(window_.w, width * kLargestCell),
                         std::min(window_.h, height * kLargestCell));
  // Close enough to read a square's number, however many digits it has.
  const double closest =
      board_.area() <= 144 ? 20 : std::max(44.0, static_cast<double>(cat(board_.area()).size()) * 8.5);
  camera_ = panel.camera({0, 0, width, height}, window_, closest);

  const auto clamped = [](double value, int size) { return static_cast<int>(std::clamp(value, 0.0, size - 1.0)); };
  low_ = {clamped(camera_.x_of(window_.x), board_.width),
          clamped(height - camera_.y_of(window_.bottom()), board_.height)};
  high_ = {clamped(camera_.x_of(window_.right()), board_.width),
           clamped(height - camera_.y_of(window_.y), board_.height)};
  const Rect first = box({low_.x, high_.y});
  const Rect last = box({high_.x, low_.y});
  frame_ = Rect{first.x, first.y, last.right() - first.x, last.bottom() - first.y}.within(window_);
  // A strip a million squares long is still seen.
  frame_ = Rect::around(frame_.centre(), std::max(frame_.w, kSamplePixels), std::max(frame_.h, kSamplePixels));
  radius = cell() * 0.38F;
  trail_width = std::clamp(cell() * 0.075F, 1.1F, 4.0F);
  recedes = board_.surface != Surface::Plane;
  if (!detailed()) return;
  const int reach = std::min(board_.reach(), 8);
  for (int y = std::max(0, low_.y - reach); y <= std::min(board_.height - 1, high_.y + reach); ++y) {
    for (int x = std::max(0, low_.x - reach); x <= std::min(board_.width - 1, high_.x + reach); ++x) {
      if (const Stop stop = model.stop({x, y}); stop != figure::kNoStop) visible.push_back(stop);
    }
  }
}

bool BoardGround::detailed() const {
  return cell() >= kSmallestDetailedCell || (board_.area() <= 10'000 && cell() >= 1.5F);
}

Point BoardGround::centre(Square square) const { return camera_.at(square.x + 0.5, board_.height - square.y - 0.5); }

Rect BoardGround::box(Square square) const {
  const Point corner = camera_.at(square.x, board_.height - square.y - 1);
  const Point far_corner = camera_.at(square.x + 1, board_.height - square.y);
  return {corner.x, corner.y, far_corner.x - corner.x, far_corner.y - corner.y};
}

std::optional<BoardGround::Wrap> BoardGround::wrap_of(Stop from, Stop to) const {
  if (board_.surface == Surface::Plane) return std::nullopt;
  const Square start = model_.square(from);
  const Square end = model_.square(to);
  const auto leap = board_.leap_between(start, end);
  if (!leap || start + *leap == end) return std::nullopt;
  const int laps = (start.x + leap->dx - end.x) / board_.width;
  const int rise = board_.flips() && laps % 2 != 0 ? -leap->dy : leap->dy;
  return Wrap{centre(start + *leap), centre(end + knight::Leap{-leap->dx, -rise})};
}

float BoardGround::part_within(Point inside, Point outside) const {
  const Point corner = camera_.at(0, 0) - Point{kWrapMargin, kWrapMargin};
  const Point far_corner = camera_.at(board_.width, board_.height) + Point{kWrapMargin, kWrapMargin};
  const auto part = [](float start, float end, float low, float high) {
    return end < low ? (low - start) / (end - start) : end > high ? (high - start) / (end - start) : 1;
  };
  return std::min(part(inside.x, outside.x, corner.x, far_corner.x), part(inside.y, outside.y, corner.y, far_corner.y));
}

void BoardGround::link(Stop from, Stop to, Colour colour, float width, float part) const {
  Scene& scene = panel_.scene;
  const Point start = place(from);
  const Point end = place(to);
  const auto wrap = wrap_of(from, to);
  if (!wrap) return scene.line(start, mix(start, end, part), colour, width);
  const float leaves = part_within(start, wrap->leaves_towards);
  const float enters = 1 - part_within(end, wrap->enters_from);
  const Point exit = mix(start, wrap->leaves_towards, std::min(part, leaves));
  part >= leaves&& cell() > 16 ? scene.arrow(start, exit, colour, width * 0.8F)
                               : scene.line(start, exit, colour, width * 0.8F);
  if (part > enters)
    scene.line(mix(wrap->enters_from, end, enters), mix(wrap->enters_from, end, part), colour, width * 0.8F);
}

Point BoardGround::along(Stop from, Stop to, float part) const {
  const auto wrap = wrap_of(from, to);
  if (!wrap) return mix(place(from), place(to), part);
  const float crossing =
      (part_within(place(from), wrap->leaves_towards) + 1 - part_within(place(to), wrap->enters_from)) / 2;
  return part < crossing ? mix(place(from), wrap->leaves_towards, part) : mix(wrap->enters_from, place(to), part);
}

void BoardGround::each_cell(const std::function<void(Square)>& visit) const {
  for (int y = low_.y; y <= high_.y && detailed(); ++y) {
    for (int x = low_.x; x <= high_.x; ++x) visit({x, y});
  }
}

void BoardGround::paint_from_afar(const Tint& tint) const {
  const Colour plain = mix(panel_.theme.light_square, panel_.theme.dark_square, 0.5F);
  panel_.scene.rect(frame_, {plain});
  const float step = std::max(kSamplePixels, std::sqrt(frame_.w * frame_.h / 16'000));
  const int columns = static_cast<int>(std::ceil(frame_.w / step));
  const int rows = static_cast<int>(std::ceil(frame_.h / step));
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const Rect sample =
          Rect{frame_.x + static_cast<float>(column) * step, frame_.y + static_cast<float>(row) * step, step, step}
              .within(frame_);
      const Square square{
          std::clamp(static_cast<int>(camera_.x_of(sample.centre().x)), low_.x, high_.x),
          std::clamp(static_cast<int>(board_.height - camera_.y_of(sample.centre().y)), low_.y, high_.y)};
      const Stop stop = model_.stop(square);
      const Colour colour = stop == figure::kNoStop ? panel_.theme.paper : tint(stop);
      if (colour.visible()) panel_.scene.rect(sample, {colour});
    }
  }
}

void BoardGround::paint_squares(const Tint& tint) const {
  Scene& scene = panel_.scene;
  const Theme& theme = panel_.theme;
  if (with_labels_) paint_labels();
  if (!detailed()) paint_from_afar(tint);
  const bool chequered = cell() >= 9;
  if (detailed()) scene.rect(frame_, {theme.light_square});
  each_cell([&](Square square) {
    const Rect room = box(square).within(frame_);
    const Stop stop = model_.stop(square);
    if (stop == figure::kNoStop) {
      scene.rect(room, {theme.paper});
      if (chequered)
        scene.rect(box(square).inset(cell() * 0.12F).within(frame_), {theme.dark ? Colour::hex(0) : theme.muted},
                   cell() * 0.12F);
      return;
    }
    if (chequered && knight::colour(square) == 0) scene.rect(room, {theme.dark_square});
    if (const Colour own = tint(stop); own.visible()) {
      const float margin = chequered ? std::round(cell() * 0.08F) : 0;
      scene.rect(box(square).inset(margin).within(frame_), {own}, margin * 1.5F);
    }
  });
  scene.rect(frame_, {{}, mix(theme.border, theme.line, 0.4F)});
  if (board_.surface != Surface::Plane && panel_.viewport.zoom <= 1) paint_joins();
}

void BoardGround::paint_labels() const {
  Font font = kLabelFont;
  font.colour = panel_.theme.muted;
  const float gap = board_.surface == Surface::Plane ? 0 : kWrapMargin;
  const auto stride_for = [&](float pixels) {
    for (int power = 1;; power *= 10) {
      for (const int stride : {power, 2 * power, 5 * power}) {
        if (static_cast<float>(stride) * cell() >= pixels || stride > knight::kMaxSide) return stride;
      }
    }
  };
  font.align = Align::Centre;
  const int across = stride_for(text_width(knight::file_label(high_.x, model_.labels()), font) + kGap);
  for (int x = (low_.x + across - 1) / across * across; x <= high_.x; x += across) {
    const float at = centre({x, 0}).x;
    if (at >= frame_.x && at <= frame_.right())
      panel_.scene.text({at, frame_.bottom() + gap + 10}, knight::file_label(x, model_.labels()), font);
  }
  font.align = Align::Right;
  const int down = stride_for(cell() > 13 ? 13 : 32);
  for (int y = (low_.y + down) / down * down - 1; y <= high_.y; y += down) {
    const float at = centre({0, y}).y;
    if (at >= frame_.y + 4 && at <= frame_.bottom())
      panel_.scene.text({frame_.x - gap - 5, at}, knight::rank_label(board_, y, model_.labels()), font);
  }
}

/// Edges that are joined carry the same arrow, as in a topologist's drawing.
void BoardGround::paint_joins() const {
  Scene& scene = panel_.scene;
  const Colour colour = panel_.theme.muted;
  const auto edge = [&](Point from, Point to, int heads) {
    scene.line(from, to, colour, 2);
    for (int i = 0; i < heads; ++i) {
      scene.arrow_head(mix(from, to, 0.5F) + (to - from).unit() * (static_cast<float>(i) * 9 + 5), to - from, colour,
                       11);
    }
  };
  const std::array<Point, 4> corners{{{frame_.x, frame_.bottom()},
                                      {frame_.x, frame_.y},
                                      {frame_.right(), frame_.bottom()},
                                      {frame_.right(), frame_.y}}};
  edge(corners[0], corners[1], 1);
  board_.flips() ? edge(corners[3], corners[2], 1) : edge(corners[2], corners[3], 1);
  if (board_.surface != Surface::Torus && board_.surface != Surface::Klein) return;
  edge(corners[0], corners[2], 2);
  edge(corners[1], corners[3], 2);
}

}  // namespace tt::scene
