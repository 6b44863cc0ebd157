// Describes every operation to Python, and runs one.
#include "operations/list.hpp"
#include "operations/request.hpp"
#include "python/bindings.hpp"
#include "python/keywords.hpp"
#include "python/watch.hpp"

namespace ashta::python {
namespace {

using operations::Format;
using operations::Front;
using operations::Operation;
using operations::Shape;

const Operation& operation_named(const std::string& name) {
  static const std::vector<Operation> all = operations::all_operations();
  const auto found = std::ranges::find(all, name, [](const Operation& each) { return each.full_name('_'); });
  if (found == all.end()) throw InputError("there is no operation " + name);
  return *found;
}

/// (kind, name, parts), or None.
py::object described(const Shape* shape) {
  static constexpr std::array kinds{"flag", "whole", "decimal",    "text",   "digits", "optional",
                                    "list", "pair",  "dictionary", "either", "object", "field"};
  static_assert(kinds.size() == static_cast<std::size_t>(Shape::Kind::field) + 1);
  if (shape == nullptr) return py::none();
  py::list parts;
  for (const Shape* part : shape->parts) parts.append(described(part));
  return py::make_tuple(kinds.at(static_cast<std::size_t>(shape->kind)), std::string(shape->name), parts);
}

/// A row is required only if every front that has the operation needs it.
py::list described(const operations::Options& table, std::optional<Front> only_in) {
  static constexpr std::array kinds{"flag", "whole", "whole", "decimal", "text", "list", "json"};
  static_assert(kinds.size() == std::variant_size_v<decltype(operations::Option::target)>);
  py::list rows;
  for (const operations::Option& option : table.all()) {
    if (!option.is_in_python || (only_in == Front::request && option.field.empty())) continue;
    py::dict row;
    row["name"] = keyword_of(option);
    row["flag"] = option.flag;
    row["value_name"] = option.value_name;
    row["kind"] = kinds.at(option.target.index());
    row["help"] = option.help();
    row["is_required"] =
        (only_in == Front::request || option.in_command.is_required) &&
        (only_in == Front::command || (option.in_request.is_required && !option.field.empty()));
    row["takes_many"] = option.in_command.takes_many;
    row["names_files"] = option.names_files;
    row["separators"] = std::string(option.field.empty() ? "" : option.in_request.separators);
    rows.append(row);
  }
  return rows;
}

py::dict described(const Operation& operation) {
  const operations::About& about = operation.about;
  py::dict made;
  made["name"] = operation.full_name('_');
  made["summary"] = std::string(about.summary);
  made["is_command"] = operation.is_in(Front::command);
  made["has_csv"] = !about.csv.empty();
  made["has_latex"] = !about.latex.empty();
  made["has_picture"] = !about.picture.empty();
  made["keywords"] = described(operation.make_call()->options, about.only_in);
  made["result"] = described(operation.result);
  return made;
}

/// A result may have millions of lines, so writing it can be stopped too.
struct StoppableOutput final : operations::Output {
  explicit StoppableOutput(std::stop_token token) : stop(std::move(token)) {}

  void write(std::string_view piece) override {
    if (stop.stop_requested()) throw Cancelled();
    text += piece;
  }

  std::stop_token stop;
  std::string text;
};

/// A command that has run. Its other formats are written when they are asked for.
struct Answer {
  std::unique_ptr<operations::Call> call;
  /// Its JSON, or else what it streamed.
  std::string output;
};

Answer run_command(const std::string& name, const Given& given, Watch& watch) {
  const Operation& operation = operation_named(name);
  std::unique_ptr<operations::Call> call = operation.make_call();
  set_options(call->options, given);
  StoppableOutput output(watch.token());
  watch.attach(call->context.job);
  call->context.stream = [&](std::string_view part) { output.write(part); };
  call->run();
  call->write(Format::json, output);
  // Its callbacks refer to this function's variables.
  call->context = {};
  return {std::move(call), std::move(output.text)};
}

std::string run_request(const std::string& name, const std::string& body, Watch& watch) {
  operations::Context context;
  watch.attach(context.job);
  return operations::Request(operation_named(name), body).answer(context);
}

}  // namespace

void bind_operations(py::module_& module) {
  const auto written = [](Format format) {
    return [format](const Answer& answer) { return answer.call->written(format); };
  };
  py::class_<Answer>(module, "Answer")
      .def("take_output", [](Answer& answer) { return std::exchange(answer.output, {}); })
      .def("has_picture", [](const Answer& answer) { return answer.call->has_picture(); })
      .def("text", written(Format::text))
      .def("svg", written(Format::svg))
      .def("csv", written(Format::csv))
      .def("latex", written(Format::latex));
  module.def("operations", [] {
    py::list all;
    for (const Operation& operation : operations::all_operations()) all.append(described(operation));
    return all;
  });
  module.def("rule_keywords", [] { return described(RuleTable().table, std::nullopt); });
  module.def("run_command", run_command, WithoutGil());
  module.def("run_request", run_request, WithoutGil());
}

}  // namespace ashta::python
