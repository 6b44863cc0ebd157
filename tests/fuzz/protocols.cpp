// UCI commands, lists of positions and API requests.
#include <nlohmann/json.hpp>

#include "fuzz/parsers.hpp"
#include "operations/endings/batch.hpp"
#include "play/uci.hpp"
#include "support/text.hpp"
#include "web/guard.hpp"
#include "web/site.hpp"

namespace ashta::fuzz {

Parser uci_commands() {
  return {
      {"uci\nisready\nposition startpos moves e2e4 e7e5\ngo depth 2 nodes 99\nd\nquit\n",
       "setoption name UCI_Variant value minishogi\nucinewgame\ngo wtime 9 btime -1 winc 1 movestogo 3\n",
       "position fen 7k/5Q2/6K1/8/8/8/8/8 b - - 0 1\ngo infinite\nstop\ngo mate 1 searchmoves a1a2\n",
       "setoption name Hash value 1\nsetoption name Threads value 2\nsetoption name Move Overhead value 0\n",
       "setoption name UCI_Chess960 value true\ngo ponder movetime 1\nponderhit\ngo perft 1\n"},
      [](const std::string& input) {
        // Those options would open whatever file the fuzzer spelt.
        if (lower_case(input).find("path") != std::string::npos) return;
        play::UciSession session({.board = "8x8"}, {.hash_megabytes = 1}, [](const std::string& /*line*/) {});
        for (const std::string& line : lines_of(input.substr(0, 400), 0)) {
          if (!session.hear(line)) break;
          session.hear("stop");
        }
      }};
}

Parser position_lists() {
  return {{"k2/2R/2K w\r\n# a comment\n\nk2/2R/2K b - - bm Kb1; id \"a\";",
           "id;\"FEN\"\n1;\"k2/3/2K w - - 0 1\"\n=1",
           {"\xFF\xFE"
            "k\0002\0\n\0",
            8}},
          [](const std::string& input) {
            std::string output;
            operations::Context context{.job = small_job(),
                                        .stream = [&](std::string_view part) { output += part; }};
            static const TableRules rules(resolve({.board = "3x3"}));
            static_cast<void>(operations::probe_batch(saved_as("list", input), rules, false, true, context));
            for (const std::string_view line : words_of(output, "\n"))
              require(nlohmann::json::accept(line), "each answer is a line of JSON");
          }};
}

/// The lines are the target, the body, and the headers Host and Origin.
Parser api_requests() {
  JobOptions job = small_job();
  job.memory *= 8;
  job.tables = saved_as("tables/note", "").parent_path();
  const auto site = std::make_shared<web::Site>(web::Limits{.jobs = 1, .job_seconds = 0.05, .job = job},
                                                WordFiles{few_words()});
  Parser parser{{"/standard?fen=4k3/8/8/8/8/8/8/4K2R_w_-_-_99_1\n\nlocalhost:80\nhttp://a.test",
                 "/standard/mainline?fen=4k3/8/8/8/8/8/8/4K2B+w", "/api/rules?pieces=X=%42%u004E&&board#x",
                 "/api/jobs/1\n\n[::1]:8064", "/main.js"}};
  for (
      const std::string seed :
      {R"(rules {"pieces":["X=BN"],"promote":"QX","stalemate":"loss"})",
       R"(solve {"material":"KRvK","board":"3x4"})",
       R"(line {"fen":"k2/2R/2K b","board":"3x3","moves":"a3b3 c2c3"})",
       R"(probe {"fen":"k2/2R/2K w","board":"3x3"})",
       R"(report {"board":"3x3","pieces":["X=A"],"seconds":0.02})",
       R"(find {"material":"KRvK","board":"3x4","mate":2,"unique":true,"at":"Kb2","to_move":"white"})",
       R"(find {"material":"KSvKG","board":"3x3","composer":true,"goal":"helpmate","longest":true})",
       R"(problem {"stipulation":"h#1","fen":"white Kc3 Rd1 black Ka2","board":"4x4"})",
       R"(piece {"piece":"cannon","from":"b2","men":"b3","board":"4x4"})",
       R"(diagrams {"each":["N","gQ"],"from":"a1"})",
       R"(betza {"piece":"N","right":1,"up":0,"symmetric":true,"symmetry":"identity"})",
       R"(atlas {"name":"camel","sort":"won","reverse":1,"board":"3x3"})",
       R"(orbits {"board":"5x4"})",
       R"(lattice {"basis":"W F","sample":2,"seed":3,"board":"3x3"})",
       R"(census {"atoms":"W(2,1)F","board":"3x3"})",
       R"(variants/check {"variants":"[a:chess]\nmaxRank = 6"})",
       R"(game {"variant":"crazyhouse","moves":"e4 d5 exd5"})",
       R"(engine {"fen":"4k3/8/8/8/8/8/8/4K2R w","seconds":0.01})",
       R"(perft {"depth":2,"divide":true})",
       R"(size {"plies":3,"sample":40})",
       R"(value {"piece":"W","games":4})",
       R"(army/check {"army":"M Q R A 6P"})",
       R"(army/setup {"army":"6A3P","against":"3M","swaps":"a1-c3","seed":2})",
       R"(army/duel {"army":"3M","games":1})",
       R"(words/count {"size":5,"hand":"CATS?","rack":7,"keep_tiles":true})",
       R"(words/moves {"position":"3/AT1/3","best":2,"length":3,"square":"A2","pattern":"*T"})",
       R"(words/play {"size":5,"plays":"3B CAT","random_plies":2})",
       R"(words/size {"size":4,"plies":3,"sample":40})",
       R"(soldiers/bound {"row":3,"jumps":"diagonal"})",
       R"(soldiers/solve {"row":2,"dimension":2})",
       R"(soldiers/verify {"jumps":"skew","dimension":2,"row":1,"army":[[0,0]],"moves":[]})",
       R"(soldiers/position {"jumps":"orthogonal","dimension":2,"row":1,"army":[[0,0],[0,-1]],"moves":[[[0,-1],[0,1]]]})",
       R"(soldiers/cells {"row":2,"dimension":3,"reach":1,"depth":1,"layer":1})"})
    parser.seeds.push_back("/api/" + std::string(seed).replace(seed.find(' '), 1, "\n"));
  parser.run = [site](const std::string& input) {
    const std::vector<std::string> lines = lines_of(input, 4);
    web::HttpRequest request = web::request_for(lines[1].empty() ? "GET" : "POST", lines[0]);
    request.body = lines[1];
    const web::Guard guard("127.0.0.1", {}, {"http://a.test"});
    if (const auto refusal = guard.screen(request, {{"host", lines[2]}, {"origin", lines[3]}}))
      require(nlohmann::json::accept(refusal->body), "a refusal is JSON");
    // A started job would outlive its input, and be blamed on another.
    if (request.path.starts_with("/api/start/")) return;
    web::Reply reply;
    try {
      reply = site->answer(request);
    } catch (...) {
      reply = web::reply_to_failure();
    }
    require(reply.status < 500, "no request is the server's fault: " + reply.body);
    require(reply.type != "application/json" || nlohmann::json::accept(reply.body), "a reply is JSON");
  };
  return parser;
}

}  // namespace ashta::fuzz
