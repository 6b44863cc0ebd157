// Builds an SVG picture. Shapes take their look from a class of the style sheet, and text is always escaped.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ashta::operations {

struct Point {
  double x = 0;
  double y = 0;

  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
};

/// As the text of an element, in SVG or HTML. It is not for an attribute.
[[nodiscard]] std::string escaped(std::string_view text);

class Svg {
 public:
  /// In seconds: when a shape appears at `from`, when it has slid to its place, and when it goes.
  struct Stay {
    Point from;
    double since = 0;
    double settled = 0;
    double until = 0;
  };

  void rectangle(Point corner, Point size, std::string_view look, double opacity = 1);
  void circle(Point centre, double radius, std::string_view look);
  /// It repeats every `period` seconds. A viewer without animation shows the start.
  void passing_circle(Point centre, double radius, std::string_view look, const Stay& stay, double period);
  void line(const std::vector<Point>& points, std::string_view look);
  void polygon(const std::vector<Point>& points, std::string_view look);
  /// `steps` are SVG's path data, which is scaled and then moved to the origin.
  void path(Point origin, double scale, std::string_view steps, std::string_view look);
  /// `at` is level with the middle of the letters. Add "middle" or "end" to the look to align it so.
  void text(Point at, std::string_view words, std::string_view look = "");

  /// `title` is for screen readers.
  [[nodiscard]] std::string document(Point size, std::string_view title) const;

 private:
  void through(std::string_view element, const std::vector<Point>& points, std::string_view look);

  std::string body_;
};

}  // namespace ashta::operations
