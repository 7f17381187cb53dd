#pragma once

#include <memory>

#include "figure/session.h"
#include "scene/arrangement.h"

namespace tt::scene {

/// What the page says about a figure's place in it.
struct Surroundings {
  float width = 0;
  float height = 0;
  bool prefers_dark = false;
  bool reduced_motion = false;
  HostColours colours;
};

/// The room of one view, or of the words; its picture; and what the reader has done to it.
struct Pane {
  std::string view;
  /// Empty while another tab is in front.
  Rect area;
  Viewport viewport;
  Scene scene;
  Layers layers;
  /// Of the views that share a cell, the one chosen last is in front.
  int chosen = 0;
  /// The scene is that of an earlier frame.
  bool stale = true;

  bool scrolls() const { return viewport.content_height >= area.h + 1; }
  void zoom_by(double factor, Point about);
  /// Pans, turns or scrolls, as a finger would.
  void drag_by(Point offset);
};

/// A figure's pictures and words at a moment. The UI says where they go, around its own controls.
class Stage {
 public:
  static constexpr std::string_view kWords = "words";

  explicit Stage(const figure::Puzzle& puzzle) : session_(puzzle) {}

  void set_surroundings(const Surroundings& surroundings);
  /// Lets time pass, and takes every pane off the stage.
  void begin_frame(double seconds);
  /// The figure's whole room, less its margins.
  Rect room() const;
  /// The words' room only grows, and under a hand not even that, so that the picture holds still.
  float words_height(float width, float most);
  std::vector<Cell> cells(const Rect& room, bool live) const;
  Pane& front_of(const Cell& cell);
  /// Gives a pane its room, on `ground`. A strip is left for tabs if it `has_tabs`, and else a panel gets its title.
  Rect frame_pane(const Cell& cell, const Pane& pane, bool has_tabs, Scene& ground) const;
  /// Brings the scenes of the panes on stage up to date.
  void paint();
  void bring_to_front(std::string_view view) { pane_of(view).chosen = ++choices_; }
  /// The views and the words alone, at `motion`, for export and print.
  Scene picture(const figure::Motion& motion);

  figure::Session& session() { return session_; }
  View view(std::string_view keyword) const { return view_of(session_.puzzle(), keyword); }
  const Surroundings& surroundings() const { return surroundings_; }
  const Theme& theme() const { return theme_; }
  const figure::Words& words() const { return words_; }
  Pane& pane_of(std::string_view view);
  const std::vector<std::unique_ptr<Pane>>& panes() const { return panes_; }
  /// Null where there is none, or a control lies over it.
  Pane* pane_at(Point at) const;
  /// The topmost region, with its spot's coordinates filled in.
  Region region_at(Point at);
  bool animating() const { return animating_ || session_.player().moving(); }

  /// The pointer, while it carries something.
  std::optional<Point> carry;
  /// Where the keyboard's cursor is. The same spot may show in two views.
  std::optional<Point> cursor;
  /// Where the UI has its controls.
  std::vector<Rect> covered;

 private:
  void update_theme();
  void paint_pane(Panel& panel, const figure::Words& words) const;
  void paint_cursor();

  figure::Session session_;
  Surroundings surroundings_;
  Theme theme_;
  figure::Words words_;
  std::vector<std::unique_ptr<Pane>> panes_;
  double now_ = 0;
  bool animating_ = false;
  int choices_ = 0;
  Texts views_;
  float words_height_ = 0;
  std::string words_key_;
};

}  // namespace tt::scene
