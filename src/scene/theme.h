#pragma once

#include <array>
#include <cstdint>

#include "figure/spot.h"

namespace tt::scene {

/// Transparent unless it is given.
struct Colour {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 0;

  static constexpr Colour hex(std::uint32_t rgb) {
    return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U), static_cast<std::uint8_t>(rgb),
            255};
  }
  bool visible() const { return a > 0; }
  Colour faded(float opacity) const;
};

Colour mix(Colour from, Colour to, float part);
/// The WCAG contrast ratio of two opaque colours.
float contrast(Colour a, Colour b);
/// Near black or white, whichever reads better on `ground`.
Colour ink_on(Colour ground);

/// The colours that a host page may set. Transparent ones are left to the theme.
struct HostColours {
  Colour paper;
  Colour ink;
  Colour accent;
};

/// Ink, muted, accent, good, bad and the series all meet WCAG AA as text on paper, panel and soft.
struct Theme {
  static Theme make(bool dark, const HostColours& host = {});

  bool dark = false;
  /// The figure's ground, and that of side panels and cards.
  Colour paper;
  Colour panel;
  /// Borders, and the stronger lines of a drawing such as edges and pegs.
  Colour border;
  Colour line;
  Colour ink;
  Colour muted;
  Colour accent;
  /// A wash of the accent, behind what is current.
  Colour soft;
  Colour good;
  Colour bad;
  /// For the author's marks and for hints.
  Colour mark;
  Colour light_square;
  Colour dark_square;
  /// For things that differ in kind: pieces of a graph, roles of pegs, parts of code. Never the only cue.
  std::array<Colour, 6> series;

  /// For things in order, from 0 to 1: discs by size, a trail by age.
  Colour ramp(float part) const;
  /// The colour of one of several things, such as a peg, that is the same in every view.
  Colour of_thing(int index) const;
  Colour tone(figure::Tone tone) const;
};

}  // namespace tt::scene
