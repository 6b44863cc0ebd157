#include <gtest/gtest.h>

#include <cmath>

#include "operations/request.hpp"
#include "support/text.hpp"

namespace ashta::operations {
namespace {

// The example that operation.hpp opens with.
struct Area {
  int side = 8;
  void declare(Options& table) { table.add("--side", side, "In cells (default {})").at_least(1); }
  int run(Context& /*context*/) const { return side * side; }
  static auto json(int cells) { return object(field<"cells">(cells)); }
  static std::string text(int cells) { return counted(cells, "cell") + ".\n"; }
};

Operation area_operation() { return operation<Area>({.name = "area", .summary = "Count cells"}); }

TEST(Declaration, MakesACommand) {
  const auto call = area_operation().new_call();
  const Option& side = *call->options.in(Front::command).front();
  EXPECT_EQ(side.help(), "In cells (default 8)");
  EXPECT_THROW(side.read_words({"0"}), InputError);
  side.read_words({"3"});
  EXPECT_EQ(call->run(), Status::done);
  EXPECT_EQ(call->written(Format::text), "9 cells.\n");
}

TEST(Declaration, MakesARoute) {
  const Operation area = area_operation();
  EXPECT_EQ(fields_of(area), std::vector<std::string>{"side"});
  EXPECT_EQ(Request(area, "").answer({}), R"({"cells":64})");
  EXPECT_EQ(Request(area, R"({"side": 3})").answer({}), R"({"cells":9})");
  EXPECT_THROW(static_cast<void>(Request(area, "", {{"side", "0"}}).answer({})), Refusal);
}

TEST(TypedJson, WritesWhatItsTypeSays) {
  const auto inner = object(field<"a">(1.0), field<"b">(finite_or_null(INFINITY)));
  const auto whole = object(
      only_if(false, field<"gone">(1)), inner, field<"lists">(std::vector<std::vector<int>>{{}, {1, 2}}),
      only_if(true, field<"pair">(std::pair('"', std::string("[")))), field<"inner">(inner));
  EXPECT_EQ(json_text(whole),
            R"({"a":1.0,"b":null,"lists":[[],[1,2]],"pair":["\"","["],"inner":{"a":1.0,"b":null}})");
  const Shape& shape = Form<std::decay_t<decltype(whole)>>::shape;
  EXPECT_EQ(shape.parts[0]->kind, Shape::Kind::optional);
  EXPECT_EQ(shape.parts[2]->name, "lists");
  EXPECT_EQ(shape.parts[2]->parts[0]->parts[0]->parts[0]->kind, Shape::Kind::whole);
}

}  // namespace
}  // namespace ashta::operations
