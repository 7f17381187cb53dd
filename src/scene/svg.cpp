#include "scene/svg.h"

namespace tt::scene {
namespace {

std::string escaped(std::string_view text) {
  std::string safe;
  for (std::size_t index = 0; index < text.size();) {
    const char32_t code_point = next_code_point(text, index);
    if (code_point == '<' || code_point == '>' || code_point == '&') {
      safe += cat("&#", static_cast<int>(code_point), ';');
    } else {
      // XML has no way to write these.
      append_code_point(safe, code_point < ' ' || code_point == 0xFFFE || code_point == 0xFFFF ? U' ' : code_point);
    }
  }
  return safe;
}

std::string attribute(std::string_view name, float value) { return cat(' ', name, "=\"", decimal_text(value), '"'); }

std::string box_attributes(const Rect& box) {
  return cat(attribute("x", box.x), attribute("y", box.y), attribute("width", box.w), attribute("height", box.h));
}

std::string paint(std::string_view name, Colour colour) {
  if (!colour.visible()) return {};
  return cat(' ', name, "=\"", css_colour(colour), '"',
             colour.a < 255 ? attribute(cat(name, "-opacity"), static_cast<float>(colour.a) / 255) : "");
}

std::string paint(const Style& style) {
  return cat(paint("fill", style.fill), paint("stroke", style.stroke),
             style.stroke.visible() ? attribute("stroke-width", style.width) : "");
}

std::string points_attribute(std::span<const Point> points) {
  Texts pairs;
  for (const Point point : points) pairs.push_back(cat(decimal_text(point.x), ',', decimal_text(point.y)));
  return cat(" points=\"", join(pairs, " "), '"');
}

std::string text_element(const Shape& shape, std::string_view text) {
  // Where the reader lacks our fonts, the stated length keeps the text in its place.
  return cat("<text", attribute("x", shape.box.x), attribute("y", shape.box.y + shape.radius * kBaselineDrop),
             attribute("font-size", shape.radius), attribute("textLength", shape.box.w),
             shape.face == Face::Bold ? " font-weight=\"600\"" : "",
             shape.face == Face::Mono ? " font-family=\"'JetBrains Mono', ui-monospace, Consolas, monospace\"" : "",
             paint(shape.style), " xml:space=\"preserve\">", escaped(text), "</text>");
}

std::string elements(const Scene& scene);

std::string element(const Scene& scene, const Shape& shape) {
  const Rect& box = shape.box;
  switch (shape.kind) {
    case Shape::Kind::Rect:
      return cat("<rect", box_attributes(box), shape.radius > 0 ? attribute("rx", shape.radius) : "",
                 paint(shape.style), "/>");
    case Shape::Kind::Circle:
      return cat("<circle", attribute("cx", box.x), attribute("cy", box.y), attribute("r", shape.radius),
                 paint(shape.style), "/>");
    case Shape::Kind::Polyline:
      return cat("<polyline", points_attribute(scene.points_of(shape)), paint(shape.style), "/>");
    case Shape::Kind::Polygon:
      return cat("<polygon", points_attribute(scene.points_of(shape)), paint(shape.style), "/>");
    case Shape::Kind::Text: return text_element(shape, scene.text_of(shape));
    case Shape::Kind::Layer:
      return cat("<g transform=\"translate(", decimal_text(box.x), ' ', decimal_text(box.y), ")\">\n",
                 elements(*scene.layer_of(shape)), "</g>");
    case Shape::Kind::Clip:
      // A nested svg clips with no id, so several exports can share a page.
      return cat("<svg", box_attributes(box), " viewBox=\"", decimal_text(box.x), ' ', decimal_text(box.y), ' ',
                 decimal_text(box.w), ' ', decimal_text(box.h), "\">");
    case Shape::Kind::Unclip: break;
  }
  return "</svg>";
}

std::string elements(const Scene& scene) {
  std::string svg;
  for (const Shape& shape : scene.shapes()) svg += cat(element(scene, shape), '\n');
  return svg;
}

}  // namespace

std::string css_colour(Colour colour) {
  std::string text = "#";
  for (const int channel : {colour.r, colour.g, colour.b}) {
    for (const int digit : {channel / 16, channel % 16}) text += "0123456789abcdef"[digit];
  }
  return text;
}

std::string write_svg(std::span<const Scene* const> scenes, float width, float height, std::string_view title) {
  std::string svg =
      cat("<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\"", attribute("width", width),
          attribute("height", height), " viewBox=\"0 0 ", decimal_text(width), ' ', decimal_text(height),
          "\" fill=\"none\" stroke-linejoin=\"round\" font-family=\"Inter, system-ui, sans-serif\">\n<title>",
          escaped(title), "</title>\n");
  for (const Scene* scene : scenes) svg += elements(*scene);
  return cat(svg, "</svg>\n");
}

}  // namespace tt::scene
