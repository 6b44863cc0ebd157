// Every front end says and does what the declarations say.
#include <set>

#include "kit/program.hpp"
#include "operations/list.hpp"
#include "support/text.hpp"
#include "web/site.hpp"

namespace ashta::test {
namespace {

using operations::Front;

/// The flag of each line that starts with `prefix` and a flag.
std::set<std::string> flags_starting_lines(std::string_view text, std::string_view prefix) {
  std::set<std::string> flags;
  for (const std::string_view line : split(text, "\n")) {
    if (line.starts_with(std::string(prefix) + "--"))
      flags.emplace(words_of(line.substr(prefix.size())).front());
  }
  return flags;
}

/// From the end of `start` up to `end`.
std::string text_between(const std::string& text, const std::string& start, const std::string& end) {
  const std::size_t found = text.find(start);
  if (found == std::string::npos) throw std::runtime_error("the text lacks " + start);
  const std::size_t from = found + start.size();
  return text.substr(from, text.find(end, from) - from);
}

std::set<std::string> flags_in_manual(const std::string& manual, const std::string& name) {
  std::string section = text_between(manual, ".SS &ashta " + name + " [", ".EE");
  if (section.find("takes the RULES") != std::string::npos)
    section += text_between(manual, ".SH RULES", ".SH");
  return flags_starting_lines(section, ".B &");
}

std::set<std::string> flags_in_completion(const std::string& script, const std::string& name) {
  const std::string offered = text_between(script, "\"ashta " + name + " \"*) echo --help", ";;");
  const std::vector<std::string_view> words = words_of(offered);
  return {words.begin(), words.end()};
}

/// The status, and the body.
std::pair<int, nlohmann::json> ask_site(const std::string& path,
                                        const std::multimap<std::string, std::string>& query = {}) {
  web::Reply reply;
  try {
    reply = web::Site({.job = {.memory = 40U << 20U}}, {}).answer({"GET", path, query});
  } catch (...) {
    reply = web::reply_to_failure();
  }
  return {reply.status, nlohmann::json::parse(reply.body)};
}

TEST(Fronts, ListTheSameOptions) {
  std::string manual = answer_of(run_ashta({"manual"}));
  std::erase(manual, '\\');
  const std::string completion = answer_of(run_ashta({"completion", "bash"}));
  std::map<std::string, std::vector<std::string>> declared_routes;
  for (const operations::Operation& operation : operations::all_operations()) {
    const std::string name = operation.full_name(' ');
    const auto call = operation.new_call();
    if (operation.is_in(Front::request)) {
      std::vector<std::string>& fields = declared_routes["/api/" + operation.full_name('/')];
      for (const auto* option : call->options.in(Front::request)) fields.push_back(option->field);
    }
    if (!operation.is_in(Front::command)) continue;
    const std::string help =
        answer_of(run({.words = {"/bin/sh", "-c", "\"$0\" " + name + " --help", ASHTA_PROGRAM}}));
    std::set<std::string> flags;
    for (const auto* option : call->options.in(Front::command)) {
      EXPECT_THAT(help, testing::HasSubstr(option->help())) << name;
      if (!option->is_argument()) flags.insert(option->flag);
    }
    EXPECT_EQ(flags_starting_lines(help, "  "), flags) << name;
    EXPECT_EQ(flags_in_manual(manual, name), flags) << name;
    EXPECT_EQ(flags_in_completion(completion, name), flags) << name;
  }
  std::map<std::string, std::vector<std::string>> routes;
  const nlohmann::json index = ask_site("/api/").second;
  for (const nlohmann::json& route : index.at("routes")) routes[route.at("route")] = route.at("fields");
  EXPECT_EQ(routes, declared_routes);
}

TEST(Fronts, GiveThePageItsTypes) {
  EXPECT_TRUE(answer_of(run_ashta({"types"})) == contents(ASHTA_SOURCE "/web/kit/routes.d.ts"))
      << "run: build/ashta types > web/kit/routes.d.ts";
}

TEST(Fronts, LetNoRequestNameAFile) {
  const std::set<std::string> local_values{"FILE", "[FILE]", "DIR", "TABLE", "SETTINGS"};
  int local_options = 0;
  for (const operations::Operation& operation : operations::all_operations()) {
    const auto call = operation.new_call();
    for (const operations::Option& option : call->options.all()) {
      if (!local_values.contains(option.value_name) && !local_values.contains(option.flag)) continue;
      ++local_options;
      EXPECT_TRUE(option.names_files && option.field.empty())
          << operation.full_name(' ') << ' ' << option.flag;
    }
  }
  EXPECT_GT(local_options, 40);
}

TEST(Fronts, SpellOptionsTheirOwnWay) {
  const auto expect_refusal = [](const std::pair<int, nlohmann::json>& reply, int status,
                                 const std::string& field, const std::string& ending) {
    EXPECT_EQ(reply.first, status);
    EXPECT_EQ(reply.second.at("field"), field);
    EXPECT_THAT(reply.second.at("error").get<std::string>(), testing::EndsWith(ending));
  };
  expect_failure(run_ashta({"solve", "KQvK", "--promote", "X"}), 2, "define it with --piece X=BETZA");
  expect_refusal(ask_site("/api/solve", {{"material", "KQvK"}, {"promote", "X"}}), 400, "promote",
                 "define it with pieces X=BETZA");
  // `piece` is a field of its own here, beside the one for --piece.
  expect_refusal(ask_site("/api/piece", {{"piece", "N"}, {"pieces", "X"}}), 400, "pieces", "such as X=BN");
  expect_failure(run_ashta({"piece", "N", "--men", "d4"}), 2, "; --from moves it");
  expect_refusal(ask_site("/api/piece", {{"piece", "N"}, {"men", "d4"}}), 400, "men", "; from moves it");
  // A request cannot set the hash table's size, and so is not advised to.
  expect_failure(run_ashta({"perft", "30", "--memory", "8M"}), 3, "give a smaller --hash");
  expect_refusal(ask_site("/api/perft", {{"depth", "30"}}), 422, "depth", "of memory");
}

TEST(Fronts, DecodeTextButNotNamesOfFiles) {
  expect_failure(run_ashta({"atlas", "caf\xE9"}), 2, "'caf\uFFFD'");
  EXPECT_THAT(ask_site("/api/atlas", {{"name", "caf\xE9"}}).second.dump(), testing::HasSubstr("'caf\uFFFD'"));
  EXPECT_EQ(ask_site("/api/atlas", {{"caf\xE9", ""}}).second.at("field"), "caf\uFFFD");
  EXPECT_EQ(ask_site("/caf\xE9").first, 404);

  const ScratchFolder scratch;
  const std::filesystem::path folder = scratch.path() / "caf\xE9";
  answer_of(run_ashta({"solve", "KQvK", "--board", "4x4", "--tables", folder}));
  EXPECT_TRUE(std::filesystem::is_directory(folder));
  EXPECT_EQ(json_from({"tables", "list", "--tables", folder}).at("folder"),
            scratch.path().string() + "/caf\uFFFD");
}

// A pipe can be read only once, so a command that resolved its rules twice would find no variant.
TEST(LargeFronts, ReadTheVariantsFileOnce) {
  const std::vector<std::pair<std::string, std::string>> commands{
      {"report", "--seconds 0.2"},
      {"solve", "KQvK"},
      {"probe", "8/8/8/4k3/8/8/8/KR6"},
      {"find", "KRvK --longest"},
      {"problem", "'#2' k7/8/2K5/8/8/8/8/7R"},
      {"tables list", "KQvK KRvK"},
      {"tables verify", "KQvK KRvK"},
      {"tables export", "KQvK --sample 1"},
      {"tables shrink", "KQvK KRvK"},
      {"tables remove", "KQvK KRvK"},
      {"piece", "N"},
      {"atlas", "camel"},
      {"lattice", "W F"},
      {"variants list", ""},
      {"perft", "1 --moves e4"},
      {"size", "2 --sample 40"},
      {"match", "--games 2 --first depth=1 --second depth=1 --time none --most-plies 12"},
      {"value", "N --games 200 --nodes 100"},
      {"uci", "<<< 'go perft 1'"}};
  for (const operations::Operation& operation : operations::all_operations()) {
    const auto call = operation.new_call();
    const std::string name = operation.full_name(' ');
    if (operation.is_in(Front::command) &&
        std::ranges::count(call->options.all(), "--variants-file", &operations::Option::flag) > 0) {
      EXPECT_THAT(commands, testing::Contains(testing::Key(name)));
    }
  }
  const ScratchFolder tables;
  for (const auto& [name, arguments] : commands) {
    std::string line = "\"$0\" " + name;
    line.append(" --variants-file <(printf '[mine:chess]\\n') ").append(arguments);
    const Finished finished = run({.words = {"/bin/bash", "-c", line, ASHTA_PROGRAM},
                                   .environment = {"ASHTA_TABLES=" + tables.path().string()}});
    EXPECT_THAT(answer_of(finished), testing::Not(testing::HasSubstr("has no variant"))) << name;
  }
}

}  // namespace
}  // namespace ashta::test
