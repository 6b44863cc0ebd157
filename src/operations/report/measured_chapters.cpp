// The chapters that rest on samples: values, balance and size.
#include <fmt/core.h>

#include <cmath>

#include "operations/common/game_words.hpp"
#include "operations/report/chapters.hpp"
#include "support/text.hpp"

namespace ashta::operations::report {
namespace {

constexpr std::string_view estimated = "estimates, with 95% intervals";

Chapter missing_chapter(std::string title, const std::string& obstacle, const Survey& survey) {
  if (!obstacle.empty()) return {std::move(title), "", {{.text = as_sentence("not measured: " + obstacle)}}};
  return {std::move(title),
          "",
          {{.text = survey.is_finished ? "Left out: see below." : "Still to come.", .is_detail = true}}};
}

/// Never "-0.0".
std::string rounded(double number, int decimals = 1) {
  return fmt::format("{:.{}f}", std::abs(number) * std::pow(10, decimals) < 0.5 ? 0 : number, decimals);
}

std::string with_interval(const Estimate& estimate, int decimals) {
  return fmt::format("{} ({} to {})", rounded(estimate.value, decimals), rounded(estimate.low, decimals),
                     rounded(estimate.high, decimals));
}

std::string armies_sentence(const Survey& survey, const std::vector<Estimate>& sums) {
  const Estimate& lead = sums.at(2);
  const bool is_whites = lead.value >= 0;
  const bool has_like_royals = survey.roster.bare(Colour::white) == survey.roster.bare(Colour::black);
  return fmt::format("White's army adds up to {}, and Black's to {}. {} is ahead by {}{}.{}",
                     with_interval(sums.at(0), 1), with_interval(sums.at(1), 1),
                     is_whites ? "White" : "Black",
                     with_interval(is_whites ? lead : Estimate{-lead.value, -lead.high, -lead.low}, 1),
                     lead.low <= 0 && lead.high >= 0 ? ", which may be chance" : "",
                     has_like_royals ? "" : " That leaves out the royal pieces, which differ.");
}

std::string end_phrase(const std::string& reason) {
  if (reason == "too long")
    return fmt::format("Unfinished after {} moves", play::BalanceOptions::most_plies / 2);
  if (reason == "flag") return "Ended by reaching the goal";
  if (reason == "extinction") return "Ended by loss of pieces";
  return "Ended by " + reason;
}

using Balances = std::vector<const play::Balance*>;

std::vector<std::vector<Entry>> balance_table(const Balances& balances) {
  std::vector<std::vector<Entry>> rows{{{""}, {"This game"}, {"Chess"}}};
  rows.front().resize(1 + balances.size());
  const auto add_row = [&](const std::string& name,
                           const std::function<std::string(const play::Balance&)>& cell) {
    rows.push_back({{name}});
    for (const play::Balance* balance : balances) rows.back().push_back({cell(*balance)});
  };
  add_row("Games played", [](const play::Balance& balance) { return with_commas(balance.games); });
  add_row("White's score",
          [](const play::Balance& balance) { return percent_with_interval(balance.white_score); });
  add_row("Draws", [](const play::Balance& balance) { return percent_with_interval(balance.draw_rate); });
  add_row("Moves in a game", [](const play::Balance& balance) { return with_interval(balance.moves, 0); });
  std::vector<std::string> reasons;
  for (const play::Balance* balance : balances) {
    for (const auto& [reason, games] : balance->endings) {
      if (std::ranges::count(reasons, reason) == 0) reasons.push_back(reason);
    }
  }
  std::ranges::stable_sort(reasons, {}, [&](const std::string& reason) {
    return -balances.front()->share_ended_by(reason).value;
  });
  for (const std::string& reason : reasons)
    add_row(end_phrase(reason), [&](const play::Balance& balance) {
      return percent_with_interval(balance.share_ended_by(reason));
    });
  return rows;
}

std::string superscript(int number) {
  constexpr std::array digits{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  std::string text;
  for (const char digit : std::to_string(number)) text += digit == '-' ? "⁻" : digits.at(digit - '0');
  return text;
}

std::string games_after(const PlySize& size) {
  if (!size.exact.empty()) return with_commas(size.exact) + " exactly";
  if (!std::isfinite(size.log10)) return "none found";
  const int exponent = static_cast<int>(std::floor(size.log10));
  const auto scaled = [&](double log10) { return std::pow(10, log10 - exponent); };
  return fmt::format("{:.1f} × 10{} ({:.1f} to {:.1f})", scaled(size.log10), superscript(exponent),
                     std::floor(10 * scaled(size.log10_low)) / 10,
                     std::ceil(10 * scaled(size.log10_high)) / 10);
}

/// The number by which each ply multiplies the games, on average.
std::string growth_of(const TreeSize& size) {
  return fmt::format("{:.0f}", std::pow(10, size.plies.back().log10 / size.plies.back().ply));
}

}  // namespace

Chapter values_chapter(const Survey& survey) {
  if (!survey.values.result) return missing_chapter("Values", survey.values.obstacle, survey);
  const Values& values = *survey.values.result;
  const Variant& variant = survey.rules.variant();
  std::vector<PieceValue> pieces = values.pieces;
  std::ranges::stable_sort(pieces, {}, [](const PieceValue& piece) { return -piece.pawns.value; });
  Block table{.text = fmt::format("From {} between unequal armies, with the {} as 1.",
                                  counted(values.games, "game"), piece_noun(variant, values.pawn)),
              .rows = {{{"Piece"}, {"Value"}, {"Interval"}}},
              .note =
                  "The intervals allow for chance alone. The games are quick ones, and stronger players may "
                  "find other values."};
  for (const PieceValue& piece : pieces) {
    const auto [value, low, high] = piece.pawns;
    table.rows.push_back(
        {{piece_label(variant, piece.letter)}, {rounded(value)}, {rounded(low) + " to " + rounded(high)}});
  }
  return {"Values",
          estimated,
          {table, {.text = values.sums.empty() ? "" : armies_sentence(survey, values.sums)}}};
}

Chapter balance_chapter(const Survey& survey) {
  if (!survey.balance.result) return missing_chapter("Balance", survey.balance.obstacle, survey);
  Balances balances{&*survey.balance.result};
  if (survey.chess_balance) balances.push_back(&*survey.chess_balance);
  return {"Balance",
          estimated,
          {{.text = fmt::format(
                "The engine played both sides from the start, and looked at about {} for each move.",
                counted(survey.options.nodes, "position")),
            .rows = balance_table(balances),
            .note = "A win scores 100%, and a draw 50%. An unfinished game counts as a draw. This is weak "
                    "play: stronger players usually draw more, and make more of a small advantage."}}};
}

Chapter size_chapter(const Survey& survey) {
  if (!survey.size.result) return missing_chapter("Size", survey.size.obstacle, survey);
  std::vector sizes{&*survey.size.result};
  if (survey.chess_size) sizes.push_back(&*survey.chess_size);
  Block table{.rows = {{{"Different games after"}, {"This game"}, {"Chess"}}},
              .note = "A figure that is not exact is an estimate from random games, with its 95% interval.",
              .is_detail = true};
  table.rows.front().resize(1 + sizes.size());
  for (const int plies : {1, 2, 4, 10, Survey::size_plies}) {
    table.rows.push_back({{plies == 1 ? "the first move" : counted(plies / 2, "move") + " by each side"}});
    for (const TreeSize* size : sizes) table.rows.back().push_back({games_after(size->plies.at(plies - 1))});
  }
  if (!std::isfinite(sizes.front()->plies.back().log10))
    return {"Size",
            "",
            {{.text = fmt::format("No game was found that lasts {} moves.", Survey::size_plies / 2)}, table}};
  const std::string lead = fmt::format(
      "Over the first {} moves of random play, each turn multiplies the number of games by about {}{}.",
      Survey::size_plies / 2, growth_of(*sizes.front()),
      survey.chess_size ? fmt::format(", against {} in chess", growth_of(*survey.chess_size)) : "");
  return {"Size", "estimates, unless marked exact", {{.text = lead}, table}};
}

}  // namespace ashta::operations::report
