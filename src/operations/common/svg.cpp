#include "operations/common/svg.hpp"

#include <fmt/core.h>

#include "support/text.hpp"

namespace ashta::operations {
namespace {

// Shape carries every meaning, so that a picture survives a black-and-white printer.
constexpr std::string_view style_sheet = R"(
text{font:13px "DejaVu Sans",Verdana,sans-serif;fill:#222}
.middle{text-anchor:middle}.end{text-anchor:end}
.title{font-size:17px;font-weight:bold}.bold{font-weight:bold}.small{font-size:11px}.faint{fill:#666}.inverse{fill:#fff}
.light{fill:#f6efe0}.dark{fill:#d9c7a3}.frame{fill:none;stroke:#777}.box{fill:#f6efe0;stroke:#777}
.plain{fill:#fff;stroke:#999;stroke-dasharray:3 2}.heat{fill:#e0862e}.ink{fill:#222}.man{fill:#555}
.move{fill:#1d5c96}.capture{fill:none;stroke:#b3321e;stroke-width:2}.edge{fill:none;stroke:#aaa}
.grid{fill:none;stroke:#e4e4e4}.curve{fill:none;stroke:#1d5c96;stroke-width:2}
.guess{fill:none;stroke:#b3321e;stroke-width:1.5;stroke-dasharray:6 4}
.dotted{stroke:#2b7a3d;stroke-width:3;stroke-dasharray:1 5;stroke-linecap:round}.thin{stroke:#222;stroke-width:1}
.disc{fill:#fff;stroke:#222;stroke-width:1.5}.glyph{font:34px "DejaVu Sans","Segoe UI Symbol","Apple Symbols",serif}
.drawn{fill:#fff;stroke:#222;stroke-width:3.4;stroke-linecap:round;stroke-linejoin:round}
.drawn.black{fill:#222;stroke:#f6efe0;stroke-width:2}.drawn.marks{fill:none;stroke-width:3.6}
.straight{fill:#b5d3ee}.diagonal{fill:#f3c998}.oblique{fill:#f6efe0}
)";

}  // namespace

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char c : printable(text))
    safe += contains("<>&", c) ? fmt::format("&#{};", static_cast<int>(c)) : std::string(1, c);
  return safe;
}

void Svg::rectangle(Point corner, Point size, std::string_view look, double opacity) {
  body_ += fmt::format(R"(<rect x="{:g}" y="{:g}" width="{:g}" height="{:g}" class="{}"{}/>)"
                       "\n",
                       corner.x, corner.y, size.x, size.y, look,
                       opacity < 1 ? fmt::format(R"( opacity="{:.2f}")", opacity) : "");
}

void Svg::circle(Point centre, double radius, std::string_view look) {
  body_ += fmt::format(R"(<circle cx="{:g}" cy="{:g}" r="{:g}" class="{}"/>)"
                       "\n",
                       centre.x, centre.y, radius, look);
}

void Svg::passing_circle(Point centre, double radius, std::string_view look, const Stay& stay,
                         double period) {
  const std::string timing = fmt::format(R"(dur="{:g}s" repeatCount="indefinite")", period);
  body_ += fmt::format(
      R"(<circle cx="{:g}" cy="{:g}" r="{:g}" class="{}" opacity="{}"><animate attributeName="opacity" )"
      R"(calcMode="discrete" values="0;1;0" keyTimes="0;{:.6f};{:.6f}" {}/>)",
      centre.x, centre.y, radius, look, stay.since == 0 ? 1 : 0, stay.since / period, stay.until / period,
      timing);
  if (stay.since > 0)
    body_ += fmt::format(R"(<animateTransform attributeName="transform" type="translate" )"
                         R"(values="{0:g} {1:g};{0:g} {1:g};0 0;0 0" keyTimes="0;{2:.6f};{3:.6f};1" {4}/>)",
                         stay.from.x - centre.x, stay.from.y - centre.y, stay.since / period,
                         stay.settled / period, timing);
  body_ += "</circle>\n";
}

void Svg::through(std::string_view element, const std::vector<Point>& points, std::string_view look) {
  std::vector<std::string> pairs;
  pairs.reserve(points.size());
  for (const auto [x, y] : points) pairs.push_back(fmt::format("{:g},{:g}", x, y));
  body_ += fmt::format(R"(<{} points="{}" class="{}"/>)"
                       "\n",
                       element, joined(pairs, " "), look);
}

void Svg::line(const std::vector<Point>& points, std::string_view look) { through("polyline", points, look); }

void Svg::polygon(const std::vector<Point>& points, std::string_view look) {
  through("polygon", points, look);
}

void Svg::path(Point origin, double scale, std::string_view steps, std::string_view look) {
  body_ += fmt::format(R"svg(<path transform="translate({:g} {:g}) scale({:g})" d="{}" class="{}"/>)svg"
                       "\n",
                       origin.x, origin.y, scale, steps, look);
}

void Svg::text(Point at, std::string_view words, std::string_view look) {
  body_ += fmt::format(R"(<text x="{:g}" y="{:g}" dy=".35em" class="{}">{}</text>)"
                       "\n",
                       at.x, at.y, look, escaped(words));
}

std::string Svg::document(Point size, std::string_view title) const {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:g}" height="{1:g}" viewBox="0 0 {0:g} {1:g}" role="img">
<title>{2}</title>
<style>{3}</style>
<rect width="100%" height="100%" fill="#fff"/>
{4}</svg>
)",
      size.x, size.y, escaped(title), style_sheet, body_);
}

}  // namespace ashta::operations
