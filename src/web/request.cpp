#include "web/request.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "endgame/rules/table_rules.hpp"
#include "support/text.hpp"

namespace ashta::web {

Reply reply_to_failure(const std::string& field) {
  const auto reply = [](int status, const std::string& message, const std::string& at = "") {
    return Reply{status, json_line({{"error", message}, {"field", text_or_null(at)}})};
  };
  try {
    throw;
  } catch (const Refusal& refusal) {
    return reply(refusal.status(), refusal.what(), refusal.field());
  } catch (const InputError& error) {
    return reply(400, error.what(), field);
  } catch (const ResourceError& error) {
    return reply(422, error.what(), field);
  } catch (const std::bad_alloc&) {
    return reply(422, "out of memory", field);
  } catch (const std::exception& error) {
    return reply(500, fmt::format("{}; this is a fault in ashta", error.what()));
  }
}

Json parse_body(const std::string& body) {
  const auto limit_depth = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    if (depth > 8) throw Refusal(400, "the body is nested more than 8 deep");
    return true;
  };
  // An ordered object finds its keys one by one.
  if (std::ranges::count(body, ':') > 10'000) throw Refusal(413, "the body has too many fields");
  Json json = trimmed(body).empty() ? Json::object() : Json::parse(body, limit_depth, false);
  if (!json.is_object()) throw Refusal(400, "the body must be a JSON object");
  return json;
}

Fields::Fields(Json object, std::string_view names) : object_(std::move(object)) {
  const std::vector<std::string_view> known = words_of(names);
  for (const auto& item : object_.items()) {
    if (std::ranges::count(known, item.key()) > 0) continue;
    throw Refusal(400,
                  fmt::format("there is no field {}; this route takes {}", in_quotes(item.key()),
                              known.empty() ? "none" : listed({known.begin(), known.end()})),
                  item.key());
  }
}

std::string Fields::text(const std::string& name, const std::string& usual) const {
  if (!has(name)) return usual;
  const Json& value = object_.at(name);
  if (value.is_structured()) throw Refusal(400, name + " must be one value", name);
  return value.is_string() ? value.get<std::string>() : value.dump();
}

std::string Fields::required_text(const std::string& name) const {
  std::string given = text(name);
  if (trimmed(given).empty()) throw Refusal(400, name + " is missing", name);
  return given;
}

std::vector<std::string> Fields::list(const std::string& name, std::string_view separators) const {
  constexpr std::size_t most_items = 2000;
  std::vector<std::string> items;
  if (has(name) && object_.at(name).is_array()) {
    for (const Json& item : object_.at(name)) {
      if (!item.is_string()) throw Refusal(400, name + " must be a list of texts", name);
      items.push_back(item);
    }
  } else {
    const std::string all = text(name);
    for (const std::string_view item : words_of(all, separators)) items.emplace_back(item);
  }
  if (items.size() > most_items)
    throw Refusal(413, fmt::format("{} has more than {} items", name, most_items), name);
  return items;
}

double Fields::number(const std::string& name, double usual, double least, double most) const {
  if (!has(name)) return usual;
  const std::string given(trimmed(text(name)));
  double value = NAN;
  const auto [stop, error] = std::from_chars(given.data(), given.data() + given.size(), value);
  if (stop != given.data() + given.size() || std::isnan(value) || value < least || value > most)
    throw Refusal(400, fmt::format("{} {}: give a number from {} to {}", name, in_quotes(given), least, most),
                  name);
  return value;
}

int Fields::whole(const std::string& name, int usual, int least, int most) const {
  const double value = number(name, usual, least, most);
  if (value != std::floor(value)) throw Refusal(400, name + " must be a whole number", name);
  return static_cast<int>(value);
}

bool Fields::flag(const std::string& name) const {
  const std::string given = text(name, "false");
  if (given != "true" && given != "false" && given != "1" && given != "0")
    throw Refusal(400, name + " must be true or false", name);
  return given == "true" || given == "1";
}

RuleOptions Fields::rules() const {
  RuleOptions rules{.pieces = list("pieces"), .variant = text("variant"), .variants_text = text("variants")};
  rules.board = text("board", rules.board);
  rules.promote = text("promote", rules.promote);
  rules.stalemate = in_field("stalemate", [&] { return parse_stalemate(text("stalemate", "draw")); });
  in_field("board", [&] { return Board::parse(rules.board); });
  in_field("pieces", [&] { return resolve({.pieces = rules.pieces}); });
  return rules;
}

}  // namespace ashta::web
