#include "operations/request.hpp"

#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "support/option_error.hpp"
#include "support/text.hpp"

namespace ashta::operations {
namespace {

using Json = nlohmann::ordered_json;

Json parse_body(const std::string& body) {
  int fields = 0;
  int objects = 0;
  const auto check_limits = [&](int depth, Json::parse_event_t event, Json& /*value*/) {
    using enum Json::parse_event_t;
    if (depth == 8 && (event == object_start || event == array_start))
      throw Refusal(400, "the body is nested more than 8 deep");
    // The parser goes through all the neighbours of each, so many would take quadratic time.
    if (event == key && ++fields > 10'000) throw Refusal(413, "the body has too many fields");
    if (event == object_start && ++objects > 32) throw Refusal(413, "the body has too many objects");
    return true;
  };
  Json json = trimmed(body).empty() ? Json::object() : Json::parse(body, check_limits, false);
  if (!json.is_object()) throw Refusal(400, "the body must be a JSON object");
  return json;
}

/// Sets an option from the value of its field, which is null if the field was not sent.
struct FieldReader {
  const Option& option;
  const Json& value;
  double most_seconds;

  [[noreturn]] void refuse(std::string_view fault, int status = 400) const {
    throw Refusal(status, fmt::format("{} {}", option.field, fault), option.field);
  }

  [[nodiscard]] std::string text() const {
    if (value.is_structured()) refuse("must be one value");
    return value.is_string() ? value.get<std::string>() : value.dump();
  }

  [[nodiscard]] double number(double own_default) const {
    const auto& limits = option.in_request;
    const double most = limits.must_fit_time_limit ? 0.8 * most_seconds : limits.most;
    if (value.is_null()) return std::min(limits.usual.value_or(own_default), most);
    const std::string given(trimmed(text()));
    const double number = parse_decimal(given).value_or(NAN);
    if (std::isnan(number) || number < limits.least || number > most)
      refuse(fmt::format("{}: give a number from {} to {}", in_quotes(given), limits.least, most));
    return number;
  }

  void operator()(double* target) const { *target = number(*target); }

  void operator()(bool* target) const {
    if (value.is_null()) {
      *target = option.in_request.usual.value_or(static_cast<double>(*target)) != 0;
      return;
    }
    const std::string given = text();
    if (given != "true" && given != "false" && given != "1" && given != "0") refuse("must be true or false");
    *target = given == "true" || given == "1";
  }

  template <std::integral Whole>
  void operator()(Whole* target) const {
    if (value.is_null() && !option.in_request.usual) return;
    const double given = number(0);
    if (given != std::floor(given)) refuse("must be a whole number");
    *target = static_cast<Whole>(given);
  }

  void operator()(const ReadText& read) const {
    if (!value.is_null()) read(text());
  }

  void operator()(const ReadList& read) const {
    constexpr std::size_t most_items = 2000;
    if (value.is_null()) return;
    std::vector<std::string> items;
    if (value.is_array()) {
      for (const Json& item : value) {
        if (!item.is_string()) refuse("must be a list of texts");
        items.push_back(item);
      }
    } else {
      const std::string all = text();
      for (const std::string_view item : words_of(all, option.in_request.separators))
        items.emplace_back(item);
    }
    if (items.size() > most_items) refuse(fmt::format("has more than {} items", most_items), 413);
    read(items);
  }

  void operator()(const ReadJson& json) const {
    if (!value.is_null()) json.read(value.dump());
  }

  void read() const {
    if (option.in_request.is_required && !option.field.empty() &&
        (value.is_null() || (value.is_string() && trimmed(text()).empty())))
      refuse("is missing");
    if (option.is_given != nullptr) *option.is_given = !value.is_null();
    try {
      std::visit(*this, option.target);
    } catch (const InputError& error) {
      throw Refusal(400, fault_in(error).cause, option.field);
    }
  }
};

/// The field for an option as an error names it: by its flag without the dashes, or else by its field. Empty
/// if requests lack it.
std::string field_for(const std::string& name, const std::vector<const Option*>& options) {
  auto found = std::ranges::find(options, "--" + name, &Option::flag);
  if (found == options.end()) found = std::ranges::find(options, name, &Option::field);
  return found == options.end() ? "" : (*found)->field;
}

[[noreturn]] void refuse_for(const Fault& fault, int status, const Options& table,
                             const std::string& command = "") {
  const std::vector<const Option*> options = table.in(Front::request);
  std::string field = field_for(fault.option, options);
  if (field.empty() && !options.empty()) field = options.front()->field;
  const std::string advised = field_for(fault.advice.option, options);
  throw Refusal(status, {field, fault.cause, advised.empty() ? Advice() : Advice{fault.advice.text, advised}},
                command);
}

std::string shell_word(const std::string& text) {
  const auto is_plain = [](char c) { return is_letter(c) || is_digit(c) || contains("=,./+-_", c); };
  if (!text.empty() && std::ranges::all_of(text, is_plain)) return text;
  std::string quoted = "'";
  for (const char symbol : text) quoted += symbol == '\'' ? R"('\'')" : std::string(1, symbol);
  return quoted + "'";
}

/// For one value of an option, each with a space before it.
std::string command_words(const Option& option, const Json& value) {
  const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
  if (value.is_null() || text.empty()) return {};
  if (option.field == "variants") return " --variants-file variants.ini";
  if (option.flag.empty()) return {};
  if (std::holds_alternative<bool*>(option.target))
    return text == "true" || text == "1" ? " " + option.flag : "";
  return (option.is_argument() ? " " : " " + option.flag + " ") + shell_word(text);
}

/// The command that asks the same, or nothing if there is none. The text of a variant is taken to be saved as
/// variants.ini.
std::string command_for(const Operation& operation, const Options& table, const Json& fields) {
  if (!operation.is_in(Front::command)) return {};
  std::string command = "ashta " + operation.full_name(' ');
  for (const Option* option : table.in(Front::request)) {
    // A value that is no list is its own one item.
    for (const Json& item : fields.value(option->field, Json())) command += command_words(*option, item);
  }
  return command;
}

}  // namespace

struct Request::Fields {
  Json object;
};

Request::Request(const Operation& operation, const std::string& body,
                 const std::multimap<std::string, std::string>& query)
    : operation_(&operation) {
  assert(operation.is_in(Front::request));
  Json sent = parse_body(body);
  const std::unique_ptr<Call> call = operation.new_call();
  const std::vector<const Option*> options = call->options.in(Front::request);
  for (const auto& [name_bytes, bytes] : query) {
    const std::string name = decoded(name_bytes);
    const auto option = std::ranges::find(options, name, &Option::field);
    if (sent.contains(name)) throw Refusal(400, in_quotes(name) + " is given twice", name);
    sent[name] = option == options.end() ? "" : decoded(bytes, (*option)->stray_bytes);
  }
  for (const auto& item : sent.items()) {
    if (std::ranges::count(options, item.key(), &Option::field) > 0) continue;
    throw Refusal(400,
                  fmt::format("there is no field {}; this route takes {}", in_quotes(item.key()),
                              options.empty() ? "none" : listed(fields_of(operation))),
                  item.key());
  }
  fields_ = std::make_shared<Fields>(Fields{std::move(sent)});
}

std::string Request::answer(Context context) const {
  const std::unique_ptr<Call> call = operation_->new_call();
  context.front = Front::request;
  call->context = std::move(context);
  const Json absent;
  // Every row, since one that a request cannot set may still have another default there.
  for (const Option& option : call->options.all()) {
    const auto found = option.field.empty() ? fields_->object.end() : fields_->object.find(option.field);
    FieldReader{option, found == fields_->object.end() ? absent : *found, call->context.most_seconds}.read();
  }
  try {
    call->run();
    return call->written(Format::json);
  } catch (const InputError& error) {
    refuse_for(fault_in(error), 400, call->options);
  } catch (const ResourceError& error) {
    refuse_for(fault_in(error), 422, call->options, command_for(*operation_, call->options, fields_->object));
  } catch (const std::bad_alloc&) {
    refuse_for({.cause = "out of memory"}, 422, call->options,
               command_for(*operation_, call->options, fields_->object));
  }
}

std::vector<std::string> fields_of(const Operation& operation) {
  const std::unique_ptr<Call> call = operation.new_call();
  std::vector<std::string> names;
  for (const Option* option : call->options.in(Front::request)) names.push_back(option->field);
  return names;
}

}  // namespace ashta::operations
