#include "survey/survey.hpp"

#include <fmt/core.h>

#include "game/history.hpp"
#include "play/self_play.hpp"
#include "play/valuation.hpp"
#include "support/stopping.hpp"
#include "support/stopwatch.hpp"
#include "support/time_limit.hpp"

namespace ashta::survey {
namespace {

constexpr double no_limit = std::numeric_limits<double>::infinity();

Part<Game> start_of(const Variant& variant) {
  if (variant.info.start_fen.empty())
    return {.obstacle = fmt::format("the {} board has no start position; give it one in a variants file",
                                    variant.board().name())};
  try {
    const Game start = start_game(variant);
    if (start.outcome().result == GameResult::undecided) return {start};
    return {.obstacle = "the game is over in its start position, by " + start.outcome().reason};
  } catch (const InputError& error) {
    return {.obstacle = error.what()};
  }
}

class Surveyor {
 public:
  Surveyor(Survey& survey, const JobOptions& job, const std::function<void()>& on_news)
      : survey_(survey),
        options_(survey.options),
        job_(job),
        on_news_(on_news),
        solver_(survey.rules, job.tables) {}

  void run() {
    if (const std::optional<Game>& start = survey_.start.result) {
      seek_quick_win(*start);
      measure_size(*start);
    }
    solve_endings(0.4);
    find_obstacle_to_values();
    if (const std::optional<Game>& start = survey_.start.result) measure_balance(*start);
    if (survey_.values.obstacle.empty()) measure_values();
    // If there is no self-play, they get its time too.
    solve_endings(0.97);
    survey_.is_finished = true;
  }

 private:
  [[nodiscard]] bool is_timed() const { return options_.games == 0; }
  /// Until a share of the whole time has passed.
  [[nodiscard]] double seconds_until(double share) const {
    return is_timed() ? (share * options_.seconds) - watch_.seconds() : no_limit;
  }
  void tell() const {
    if (on_news_) on_news_();
  }

  /// Cuts the work off once a share of the whole time has passed. `done` is the progress at its start, where
  /// time is no measure.
  void attempt(std::string_view name, double share, double done,
               const std::function<void(const JobOptions&)>& work) {
    if (survey_.is_stopped || seconds_until(share) <= 0) return;
    const TimeLimit limit(job_.stop, seconds_until(share));
    JobOptions job = job_;
    job.stop = limit.token();
    job.on_progress = [&](const Progress& progress) {
      if (job_.on_progress)
        job_.on_progress({fmt::format("{}: {}", name, progress.step),
                          is_timed() ? std::min(watch_.seconds() / options_.seconds, 1.0) : done});
    };
    try {
      work(job);
    } catch (const Cancelled&) {
      survey_.is_stopped = stop_requested(job_.stop);
    }
    tell();
  }

  void seek_quick_win(const Game& start) {
    constexpr double most_nodes = 4e6;
    const auto nodes = static_cast<std::uint64_t>(
        is_timed() ? std::min(most_nodes, 5e4 * options_.seconds)
                   : std::min(most_nodes, 2e3 * static_cast<double>(options_.games)));
    attempt("the start", 0.1, 0,
            [&](const JobOptions& job) { survey_.quick_win = search_for_quick_win(start, nodes, job); });
  }

  void measure_size(const Game& start) {
    const SizeOptions asked{.plies = Survey::size_plies,
                            .seconds = std::min(0.015 * options_.seconds, 2.0),
                            .sample = is_timed() ? 0 : 8 * options_.games,
                            .seed = options_.seed};
    attempt("size", 0.2, 0.02, [&](const JobOptions& job) {
      survey_.size.result = tree_size(start, asked, job);
      if (!survey_.is_chess) survey_.chess_size = tree_size(Game(), asked, job);
    });
  }

  void solve_endings(double share) {
    attempt("endings", share, 0.05, [&](const JobOptions& job) {
      Stopwatch since_news;
      for (Matchup& matchup : survey_.matchups) {
        if (matchup.is_settled()) continue;
        if (stop_requested(job.stop)) throw Cancelled();
        solver_.solve(matchup, job);
        if (since_news.seconds() < 0.5) continue;
        tell();
        since_news = {};
      }
    });
  }

  void measure_balance(const Game& start) {
    const bool is_last =
        !survey_.values.obstacle.empty() && std::ranges::all_of(survey_.matchups, &Matchup::is_settled);
    play::BalanceOptions asked{.games = is_timed() ? 20'000 : options_.games,
                               .seconds = (is_last ? 0.45 : 0.22) * seconds_until(1),
                               .nodes = options_.nodes,
                               .seed = options_.seed};
    attempt("balance", 0.9, 0.2, [&](const JobOptions& job) {
      survey_.balance.result = play::measure_balance(start, asked, job);
    });
    if (survey_.is_chess || !survey_.balance.result) return;
    asked.games = survey_.balance.result->games;
    asked.seconds = (is_last ? 0.8 : 0.25) * seconds_until(1);
    attempt("chess, to compare", 1, 0.5, [&](const JobOptions& job) {
      survey_.chess_balance = play::measure_balance(Game(), asked, job);
    });
  }

  /// A measurement that is stopped from the start only checks the rules.
  void find_obstacle_to_values() {
    const TimeLimit passed(job_.stop, 0);
    try {
      static_cast<void>(value_pieces(survey_.rules.variant(), {}, {.threads = 1, .stop = passed.token()}));
    } catch (const Cancelled&) {
      return;
    } catch (const InputError& error) {
      survey_.values.obstacle = error.what();
    }
  }

  void measure_values() {
    ValueOptions asked{.seconds = is_timed() ? std::max(0.92 * seconds_until(1), 0.01) : options_.seconds,
                       .games = options_.games,
                       .seed = options_.seed};
    for (const Member& member : survey_.roster.members) {
      if (!member.is_royal && !member.is_promoted_form) asked.also += member.letter;
    }
    const ByColour<std::string> armies{survey_.roster.army(Colour::white),
                                       survey_.roster.army(Colour::black)};
    if (armies.white != armies.black)
      asked.sums = {armies.white, armies.black, armies.white + lower_case(armies.black)};
    asked.on_round = [&](const Values& so_far) {
      survey_.values.result = so_far;
      tell();
    };
    attempt("values", 1, 0.75, [&](const JobOptions& job) {
      try {
        survey_.values.result = value_pieces(survey_.rules.variant(), asked, job);
      } catch (const TooFewGames&) {
        survey_.values = {};
      } catch (const InputError& error) {
        survey_.values = {.obstacle = error.what()};
      }
    });
  }

  Survey& survey_;
  const SurveyOptions& options_;
  const JobOptions& job_;
  const std::function<void()>& on_news_;
  MatchupSolver solver_;
  Stopwatch watch_;
};

}  // namespace

Survey::Survey(const Variant& variant, const SurveyOptions& asked)
    : options(asked),
      rules(variant),
      roster(rules),
      start(start_of(variant)),
      is_chess(variant.info.name == "chess" && variant.source.empty() && changes_in(variant.options).empty()),
      balance{.obstacle = start.obstacle},
      size{.obstacle = start.obstacle} {
  play::check_effort(asked.seconds, asked.games, asked.nodes);
  if (rules.obstacle().empty()) matchups = list_matchups(rules, roster);
  if (!start.result) return;
  undefended = undefended_men(*start.result, rules);
  short_reach = short_reaches(*start.result, rules);
}

void carry_out(Survey& survey, const JobOptions& job, const std::function<void()>& on_news) {
  Surveyor(survey, job, on_news).run();
}

}  // namespace ashta::survey
