#include "variant/fen.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "ashta/errors.hpp"
#include "support/text.hpp"
#include "variant/legality.hpp"

namespace ashta {
namespace {

constexpr std::size_t longest_fen = 4096;

class Reader {
 public:
  Reader(const Rules& rules, std::string_view fen) : rules_(rules), board_(rules.board()), fen_(fen) {}

  Position read() {
    if (fen_.size() > longest_fen) fail(fmt::format("over {} characters", longest_fen));
    const std::string text = without_wrapping(fen_);
    std::vector<std::string_view> fields = words_of(text, " _\t\r\n");
    if (fields.empty()) fail("it is empty");
    if (fields.size() == 1) fields.emplace_back("w");
    fields.resize(4, "-");

    read_ranks(fields[0]);
    read_side(fields[1]);
    read_castling(fields[2]);
    read_en_passant(fields[3]);
    if (const std::string fault = fault_of(rules_, position_); !fault.empty()) fail(fault);
    return position_;
  }

 private:
  [[noreturn]] void fail(std::string_view cause) const {
    throw InputError(fmt::format("FEN {}: {}", in_quotes(fen_), cause));
  }

  void read_ranks(std::string_view field) {
    if (field.ends_with('/')) field.remove_suffix(1);
    const std::vector<std::string_view> ranks = split(field, "/");
    if (std::ssize(ranks) != board_.height()) {
      fail(fmt::format("it has {}, and the {} board has {}; --board sets the size",
                       counted(ranks.size(), "rank"), board_.name(), board_.height()));
    }
    int rank = board_.height();
    for (const std::string_view text : ranks) read_rank(text, --rank);
  }

  void read_rank(std::string_view text, int rank) {
    std::int64_t file = 0;
    for (std::size_t at = 0; at < text.size();) {
      if (is_digit(text[at])) {
        const std::size_t end = std::min(text.find_first_not_of("0123456789", at), text.size());
        const auto run = parse_whole_number(text.substr(at, end - at));
        if (!run) fail(fmt::format("rank {} has a run of empty squares that no board holds", rank + 1));
        file += *run;
        at = end;
        continue;
      }
      if (!is_letter(text[at]))
        fail(fmt::format("rank {}: {} is not a piece", rank + 1, character_at(text, at)));
      if (file < board_.width())
        position_.men.push_back({man_of(text[at]), board_.at(static_cast<int>(file), rank)});
      ++file;
      ++at;
    }
    if (file != board_.width()) {
      fail(fmt::format("rank {} has {}, and the {} board has {} files", rank + 1,
                       counted(static_cast<std::uint64_t>(file), "square"), board_.name(), board_.width()));
    }
  }

  void read_side(std::string_view field) {
    if (field.size() != 1 || !contains("wWbB", field.front())) {
      fail(fmt::format("the side to move is w or b, not {}", in_quotes(field)));
    }
    position_.to_move = to_lower(field.front()) == 'w' ? Colour::white : Colour::black;
  }

  void read_castling(std::string_view field) const {
    if (field == "-") return;
    if (!std::ranges::all_of(field, is_letter))
      fail(fmt::format("the castling field is -, not {}", in_quotes(field)));
    fail(fmt::format("it has the castling rights {}, which endgames do not cover; write - if they are lost",
                     in_quotes(field)));
  }

  void read_en_passant(std::string_view field) {
    if (field == "-") return;
    const auto passed = board_.parse_square(field);
    if (!passed)
      fail(fmt::format("the en passant field is - or a square of the board, not {}", in_quotes(field)));
    position_.en_passant = en_passant_over(board_, position_.to_move, *passed);
  }

  const Rules& rules_;
  const Board& board_;
  std::string_view fen_;
  Position position_;
};

}  // namespace

std::string ranks_text(const Board& board, const std::function<std::string(Square)>& man_on) {
  std::string fen;
  for (int rank = board.height() - 1; rank >= 0; --rank) {
    int empty = 0;
    for (int file = 0; file < board.width(); ++file) {
      const std::string man = man_on(board.at(file, rank));
      if (man.empty()) {
        ++empty;
        continue;
      }
      if (empty > 0) fen += std::to_string(std::exchange(empty, 0));
      fen += man;
    }
    if (empty > 0) fen += std::to_string(empty);
    if (rank > 0) fen += '/';
  }
  return fen;
}

std::string to_fen(const Board& board, const Position& position) {
  const auto man_on = [&](Square square) {
    const Man* man = position.at(square);
    return man == nullptr ? "" : std::string(1, symbol_of(*man));
  };
  return fmt::format("{} {} - {} 0 1", ranks_text(board, man_on),
                     position.to_move == Colour::white ? 'w' : 'b',
                     position.en_passant ? board.square_name(position.en_passant->passed) : "-");
}

Position parse_fen(const Rules& rules, std::string_view fen) { return Reader(rules, fen).read(); }

}  // namespace ashta
