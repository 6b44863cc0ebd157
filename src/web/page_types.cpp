#include "web/page_types.hpp"

#include <fmt/core.h>

#include "operations/list.hpp"
#include "support/text.hpp"

namespace ashta::web {
namespace {

using operations::Option;
using operations::Shape;

std::string type_text(const Shape& shape, const std::string& indent);

/// A line for each field of a part of an object.
std::string field_lines(const Shape& part, const std::string& indent, bool is_optional) {
  if (part.kind == Shape::Kind::field)
    return fmt::format("{}{}{}: {};\n", indent, part.name, is_optional ? "?" : "",
                       type_text(*part.parts[0], indent));
  assert(part.kind == Shape::Kind::object || part.kind == Shape::Kind::optional);
  std::string lines;
  for (const Shape* inner : part.parts)
    lines += field_lines(*inner, indent, is_optional || part.kind == Shape::Kind::optional);
  return lines;
}

std::string type_text(const Shape& shape, const std::string& indent) {
  using enum Shape::Kind;
  if (shape.kind == object) return "{\n" + field_lines(shape, indent + "  ", false) + indent + "}";
  std::vector<std::string> parts;
  for (const Shape* part : shape.parts) parts.push_back(type_text(*part, indent));
  switch (shape.kind) {
    case flag:
      return "boolean";
    case text:
    case digits:
      return "string";
    case optional:
      return parts[0] + " | null";
    case either:
      return joined(parts, " | ");
    case pair:
      return "[" + joined(parts, ", ") + "]";
    case dictionary:
      return "Record<string, " + parts[0] + ">";
    case list: {
      const bool is_union = shape.parts[0]->kind == optional || shape.parts[0]->kind == either;
      return is_union ? "(" + parts[0] + ")[]" : parts[0] + "[]";
    }
    default:
      assert(shape.kind == whole || shape.kind == decimal);
      return "number";
  }
}

/// Any field may also be text, as in a query, unless it takes JSON as it is.
std::string option_type(const Option& option) {
  if (const auto* json = std::get_if<operations::ReadJson>(&option.target))
    return type_text(*json->shape, "");
  if (std::holds_alternative<operations::ReadText>(option.target)) return "string";
  if (std::holds_alternative<operations::ReadList>(option.target)) return "string[] | string";
  return std::holds_alternative<bool*>(option.target) ? "boolean | string" : "number | string";
}

}  // namespace

std::string page_types() {
  std::string text =
      "// Made from the operations' declarations. Do not edit it; run: build/ashta types > "
      "web/kit/routes.d.ts\n\n"
      "export interface Routes {\n";
  for (const operations::Operation& operation : operations::all_operations()) {
    if (!operation.is_in(operations::Front::request)) continue;
    const std::unique_ptr<operations::Call> call = operation.new_call();
    std::string fields;
    for (const Option* option : call->options.in(operations::Front::request)) {
      const bool is_required = option->in_request.is_required;
      fields += fmt::format("      {}{}: {}{};\n", option->field, is_required ? "" : "?",
                            option_type(*option), is_required ? "" : " | null");
    }
    text += fmt::format("  /** {}. */\n  \"{}\": {{\n    fields: {};\n    result: {};\n  }};\n",
                        operation.about.summary, operation.full_name('/'),
                        fields.empty() ? "Record<string, never>" : "{\n" + fields + "    }",
                        type_text(*operation.result, "    "));
  }
  return text + "}\n";
}

}  // namespace ashta::web
