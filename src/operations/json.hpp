// JSON whose C++ type records its shape.
//
//   object(field<"fen">(game.fen()), field<"check">(game.in_check()))
//
// holds the text {"fen":"...","check":false}, and has the type
//
//   Object<Field<"fen", std::string>, Field<"check", bool>>
//
// The page's types are printed from that type, so they cannot disagree with what is sent. A value is written
// as soon as it is given, and no tree is built.
//
//   In C++                            In JSON
//   bool, a number                    the same; a double that is not finite is null, so see `finite_or_null`
//   a string, a char                  text, which must be UTF-8
//   Digits                            a whole number that may pass 2^53, as text
//   optional<T>                       T or null
//   a range, List<T>                  a list
//   pair<A, B>                        a list of two
//   Dictionary<T>                     an object with any keys
//   Either<A, B>                      A or B
//
// The parts of an `object` are fields, other objects, whose fields it takes over, and optional ones of those,
// which are left out when empty.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include "operations/output.hpp"

namespace ashta::operations {

/// A type of JSON value, for whatever prints types in another language.
struct Shape {
  enum class Kind : std::uint8_t {
    flag,
    whole,
    decimal,
    text,
    digits,
    optional,
    list,
    pair,
    dictionary,
    either,
    object,
    field
  };

  Kind kind;
  std::span<const Shape* const> parts;
  /// Of a field.
  std::string_view name;
};

/// Has the `shape` of a C++ type, and the `write` that adds a value of it to a text.
template <typename Value>
struct Form;

template <typename... Values>
inline constexpr std::array<const Shape*, sizeof...(Values)> shapes_of{&Form<Values>::shape...};

/// A text that can be a template's argument.
template <std::size_t size>
struct FieldName {
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): that is the type of a string literal
  constexpr FieldName(const char (&literal)[size]) { std::copy_n(literal, size, letters.begin()); }
  [[nodiscard]] constexpr std::string_view view() const { return {letters.data(), size - 1}; }

  std::array<char, size> letters{};
};

struct Digits {
  std::string text;
};

/// In these four, `items` is the text between the brackets.
template <FieldName name, typename Value>
struct Field {
  std::string items;
};

template <typename... Parts>
struct Object {
  std::string items;
};

template <typename Item>
struct List {
  std::string items;
};

template <typename Value>
struct Dictionary {
  std::string items;
};

template <typename Value>
[[nodiscard]] std::string json_text(const Value& value) {
  std::string text;
  Form<Value>::write(text, value);
  return text;
}

template <typename... Choices>
struct Either {
  template <typename Choice>
    requires(std::same_as<Choice, Choices> || ...)
  Either(const Choice& choice) : text(json_text(choice)) {}

  std::string text;
};

/// An object whose last field is a list too long to hold, so that its items are made while it is written.
template <typename Head, FieldName name, typename Item>
struct Streamed {
  using Visit = std::function<void(const Item&)>;

  Head head;
  std::function<void(const Visit&)> for_each;
};

// The writing that needs no types.
void write_whole(std::string& text, std::int64_t number);
void write_whole(std::string& text, std::uint64_t number);
void write_decimal(std::string& text, double number);
void write_quoted(std::string& text, std::string_view words);
void write_between(std::string& text, char open, const std::string& items, char close);
/// Adds a comma, unless the text is empty or has just opened a bracket.
void begin_item(std::string& text);
void begin_field(std::string& text, std::string_view name);
void add_items(std::string& text, const std::string& items);

template <typename Value>
concept Text = std::convertible_to<const Value&, std::string_view>;

template <>
struct Form<bool> {
  static constexpr Shape shape{Shape::Kind::flag};
  static void write(std::string& text, bool value) { text += value ? "true" : "false"; }
};

template <>
struct Form<char> {
  static constexpr Shape shape{Shape::Kind::text};
  static void write(std::string& text, char letter) { write_quoted(text, {&letter, 1}); }
};

template <std::integral Whole>
struct Form<Whole> {
  static constexpr Shape shape{Shape::Kind::whole};
  static void write(std::string& text, Whole number) {
    write_whole(text, std::conditional_t<std::is_signed_v<Whole>, std::int64_t, std::uint64_t>{number});
  }
};

template <>
struct Form<double> {
  static constexpr Shape shape{Shape::Kind::decimal};
  static void write(std::string& text, double number) { write_decimal(text, number); }
};

template <Text Words>
struct Form<Words> {
  static constexpr Shape shape{Shape::Kind::text};
  static void write(std::string& text, std::string_view words) { write_quoted(text, words); }
};

template <>
struct Form<Digits> {
  static constexpr Shape shape{Shape::Kind::digits};
  static void write(std::string& text, const Digits& number) { write_quoted(text, number.text); }
};

template <typename Value>
struct Form<std::optional<Value>> {
  static constexpr Shape shape{Shape::Kind::optional, shapes_of<Value>};
  static void write(std::string& text, const std::optional<Value>& value) {
    text += value ? json_text(*value) : "null";
  }
};

template <typename Range>
  requires(!Text<Range> && requires(Range range) { range.begin(); })
struct Form<Range> {
  using Item = typename Range::value_type;
  static constexpr Shape shape{Shape::Kind::list, shapes_of<Item>};
  static void write(std::string& text, const Range& range) {
    text += '[';
    for (const Item& item : range) {
      begin_item(text);
      Form<Item>::write(text, item);
    }
    text += ']';
  }
};

template <typename Item>
struct Form<List<Item>> {
  static constexpr Shape shape{Shape::Kind::list, shapes_of<Item>};
  static void write(std::string& text, const List<Item>& list) { write_between(text, '[', list.items, ']'); }
};

template <typename First, typename Second>
struct Form<std::pair<First, Second>> {
  static constexpr Shape shape{Shape::Kind::pair, shapes_of<First, Second>};
  static void write(std::string& text, const std::pair<First, Second>& pair) {
    write_between(text, '[', json_text(pair.first) + ',' + json_text(pair.second), ']');
  }
};

template <typename Value>
struct Form<Dictionary<Value>> {
  static constexpr Shape shape{Shape::Kind::dictionary, shapes_of<Value>};
  static void write(std::string& text, const Dictionary<Value>& map) {
    write_between(text, '{', map.items, '}');
  }
};

template <typename... Choices>
struct Form<Either<Choices...>> {
  static constexpr Shape shape{Shape::Kind::either, shapes_of<Choices...>};
  static void write(std::string& text, const Either<Choices...>& either) { text += either.text; }
};

template <FieldName name, typename Value>
struct Form<Field<name, Value>> {
  static constexpr Shape shape{Shape::Kind::field, shapes_of<Value>, name.view()};
};

template <typename... Parts>
struct Form<Object<Parts...>> {
  static constexpr Shape shape{Shape::Kind::object, shapes_of<Parts...>};
  static void write(std::string& text, const Object<Parts...>& whole) {
    write_between(text, '{', whole.items, '}');
  }
};

template <typename Head, FieldName name, typename Item>
struct Form<Streamed<Head, name, Item>> {
  static constexpr Shape shape{Shape::Kind::object, shapes_of<Head, Field<name, List<Item>>>};
};

template <typename Value>
void write_json(const Value& value, Output& output) {
  output.write(json_text(value));
}

template <typename Head, FieldName name, typename Item>
void write_json(const Streamed<Head, name, Item>& streamed, Output& output) {
  std::string text = '{' + streamed.head.items;
  begin_field(text, name.view());
  output.write(text + '[');
  std::string_view separator;
  streamed.for_each([&](const Item& item) {
    text = separator;
    separator = ",";
    Form<Item>::write(text, item);
    output.write(text);
  });
  output.write("]}");
}

template <typename Head, FieldName name, typename Item>
[[nodiscard]] std::string json_text(const Streamed<Head, name, Item>& streamed) {
  TextOutput output;
  write_json(streamed, output);
  return std::move(output.text);
}

template <FieldName name, typename Value>
[[nodiscard]] Field<name, Value> field(const Value& value) {
  Field<name, Value> made;
  begin_field(made.items, name.view());
  Form<Value>::write(made.items, value);
  return made;
}

template <typename... Parts>
[[nodiscard]] Object<Parts...> object(const Parts&... parts) {
  Object<Parts...> made;
  const auto add = [&made](const auto& part) {
    if constexpr (requires { part.has_value(); }) {
      if (part) add_items(made.items, part->items);
    } else {
      add_items(made.items, part.items);
    }
  };
  (add(parts), ...);
  return made;
}

/// A list of `to_json(item)`.
[[nodiscard]] auto list_of(const auto& items, const auto& to_json) {
  using Item = std::decay_t<decltype(to_json(*items.begin()))>;
  List<Item> list;
  for (const auto& item : items) {
    begin_item(list.items);
    Form<Item>::write(list.items, to_json(item));
  }
  return list;
}

/// The keys of a map, each with `to_json(value)`.
[[nodiscard]] auto dictionary_of(const auto& map, const auto& to_json) {
  Dictionary<decltype(to_json(map.begin()->second))> made;
  for (const auto& [key, value] : map)
    add_items(made.items, json_text(key) + ':' + json_text(to_json(value)));
  return made;
}

/// `head`, and then a list of `to_json(source)` for each source that `for_each(visit)` visits.
template <FieldName name, typename Source, typename Head>
[[nodiscard]] auto streamed(const Head& head, const auto& to_json, const auto& for_each) {
  using Made = Streamed<Head, name, decltype(to_json(std::declval<Source>()))>;
  return Made{head, [to_json, for_each](const typename Made::Visit& visit) {
                for_each([&](const Source& source) { visit(to_json(source)); });
              }};
}

/// `to_json(*value)`, or nothing.
template <typename Value>
[[nodiscard]] auto if_present(const std::optional<Value>& value, const auto& to_json) {
  return value ? std::optional(to_json(*value)) : std::nullopt;
}

template <typename Value>
[[nodiscard]] std::optional<Value> only_if(bool is_wanted, Value value) {
  return is_wanted ? std::optional(std::move(value)) : std::nullopt;
}

[[nodiscard]] std::optional<std::string> text_or_null(std::string_view text);
[[nodiscard]] std::optional<double> finite_or_null(double number);

}  // namespace ashta::operations
