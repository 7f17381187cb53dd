#pragma once

#include <memory>

#include "figure/session.h"
#include "scene/arrangement.h"
#include "scene/control_rows.h"
#include "scene/puzzles.h"

namespace tt::scene {

/// What the page says about a figure's place in it.
struct Surroundings {
  float width = 0;
  float height = 0;
  bool prefers_dark = false;
  bool reduced_motion = false;
  HostColours colours;
};

/// One view's room on the stage, and what the reader has done to it.
struct Pane {
  std::string view;
  /// Empty while another tab is in front.
  Rect area;
  Viewport viewport;
  /// Of the views that share a cell, the one chosen last is in front.
  int chosen = 0;

  void zoom_by(double factor, Point about);
  /// Pans or scrolls, as a finger would.
  void drag_by(Point offset);
};

/// A whole figure at a moment: its views, the words under them and the places of its controls.
class Stage {
 public:
  explicit Stage(const PuzzleRow& row) : session_(row.puzzle), painter_(row.painter) {}

  void set_surroundings(const Surroundings& surroundings);
  /// Lets time pass, and lays out the next frame.
  void compose(double seconds);
  /// The views and the narration alone, at `motion`, for export and print.
  Scene picture(const figure::Motion& motion);
  void activate(std::string_view control_id, const std::string& value = {});

  figure::Session& session() { return session_; }
  const Surroundings& surroundings() const { return surroundings_; }
  const Theme& theme() const { return theme_; }
  /// Controls are left for the UI to add, since it knows which is hovered.
  Scene& scene() { return scene_; }
  const PlacedControls& controls() const { return controls_; }
  const std::vector<std::unique_ptr<Pane>>& panes() const { return panes_; }
  /// Null where there is none, or a control lies over it.
  Pane* pane_at(Point at) const;
  /// The topmost region, with its spot's coordinates filled in.
  Region region_at(Point at) const;
  bool animating() const { return animating_ || session_.player().moving(); }

  /// The pointer, while it carries something.
  std::optional<Point> carry;
  /// Where the keyboard's cursor is. The same spot may show in two views.
  std::optional<Point> cursor;

 private:
  struct Pass {
    Scene& scene;
    const figure::Moment& moment;
    figure::Motion motion;
    /// False for an export, which has no controls and leaves the panes alone.
    bool live;
    /// The width of the actions, where they stand beside the words.
    float beside_words = 0;
  };

  Pane& pane_of(const std::string& view);
  void update_theme();
  void paint_words(const Pass& pass, Rect& room, const figure::Message& headline, const figure::Message& narration);
  void paint_cells(const Pass& pass, const Rect& room);
  void paint_cell(const Pass& pass, const Cell& cell);
  void add_tabs(const Cell& cell, const Pane& front, Rect strip);
  void add_zoom_buttons(Pane& pane);
  void paint_cursor();

  figure::Session session_;
  Painter painter_;
  Surroundings surroundings_;
  Theme theme_;
  Scene scene_;
  PlacedControls controls_;
  std::vector<std::unique_ptr<Pane>> panes_;
  double now_ = 0;
  bool animating_ = false;
  int choices_ = 0;
  /// When the list of views changes, the first of each cell comes to the front again.
  std::string views_;
  /// The words' room only grows, so that the picture holds still from step to step.
  float words_height_ = 0;
  std::string words_key_;
};

}  // namespace tt::scene
