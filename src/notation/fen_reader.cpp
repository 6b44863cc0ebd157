#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <utility>

#include "notation/fen.hpp"

namespace ashta {
namespace {

constexpr std::size_t longest_fen = 4096;
constexpr int largest_move_count = 1'000'000;

/// Where the run of digits that starts at `at` ends.
std::size_t end_of_digits(std::string_view text, std::size_t at) {
  while (at < text.size() && is_digit(text[at])) ++at;
  return std::min(at, text.size());
}

int move_count_in(std::string_view field) {
  const std::optional<int> number = field == "-" ? 0 : parse_whole_number(field);
  if (!number || *number > largest_move_count)
    throw InputError(in_quotes(field) + " is no move count up to a million");
  return *number;
}

/// "3+2" gives the checks left, and lichess's "+0+1" those made of three.
ByColour<int> checks_left_in(std::string_view field) {
  const std::vector<std::string_view> counts = words_of(field, "+");
  const auto checks_left = [&](std::size_t side) {
    const auto number = counts.size() == 2 ? parse_whole_number<std::uint8_t>(counts[side]) : std::nullopt;
    if (!number) throw InputError(in_quotes(field) + " is no count of checks, such as 3+3");
    return field.starts_with('+') ? std::max(3 - *number, 0) : int{*number};
  };
  return {checks_left(0), checks_left(1)};
}

/// A game of the shogi family, whose positions are often given in SFEN.
bool is_like_shogi(const Variant& variant) {
  return variant.hand.drops && variant.hand.takes_captures && !variant.castling.allowed &&
         !variant.is_plain_pawn(pawn_slot);
}

/// A second position would otherwise pass for an EPD's operations, and be skipped. An operation may name one.
void check_one_position(const Variant& variant, std::span<const std::string_view> words) {
  constexpr std::size_t epd_fields = 4;
  // With no first position, reading that names the cause.
  if (!contains(words.front(), '/')) return;
  const auto ends_operation = [](std::string_view word) { return word.ends_with(';'); };
  bool is_in_operation = false;
  for (std::size_t place = 1; place < words.size(); ++place) {
    const std::string_view word = words[place];
    if (!is_in_operation && std::ranges::count(word, '/') + 1 >= variant.ranks)
      throw InputError("it holds a second position; give one at a time");
    if (place >= epd_fields && is_letter(word.front()) && !is_in_operation)
      is_in_operation = std::ranges::any_of(words.subspan(place), ends_operation);
    if (ends_operation(word)) is_in_operation = false;
  }
}

/// Drops what UCI, PGN and engines put round a position: "position fen", "sfen", "Fen:" or [FEN "..."].
std::vector<std::string_view> without_label(std::vector<std::string_view> words) {
  const auto is_label = [](std::string_view word) {
    static const std::vector<std::string_view> labels = words_of("position fen sfen fen: sfen: [fen");
    return !contains(word, '/') && std::ranges::count(labels, lower_case(word)) > 0;
  };
  words.erase(words.begin(), std::ranges::find_if_not(words, is_label));
  if (!words.empty() && words.back() == "]") words.pop_back();
  return words;
}

class FenReader {
 public:
  FenReader(const Variant& variant, std::span<const std::string_view> fields)
      : variant_(variant), board_(variant.board()), fields_(fields) {}

  Setup read(FenFields wanted) && {
    const std::string_view men = take_field();
    read_men(men);
    if (is_sfen(men)) {
      read_rest_of_sfen();
      return std::move(setup_);
    }
    if (!fields_.empty()) read_side_to_move(take_field());
    // Some programs leave out these two, and go on to the numbers.
    if (next_is_word()) read_castling(take_field());
    if (next_is_word()) setup_.passed = read_squares(take_field(), "the en passant field is - or a square");
    if (wanted == FenFields::first_four) return std::move(setup_);
    read_numbers();
    if (variant_.has_bought_armies) read_bought_armies();
    return std::move(setup_);
  }

 private:
  std::string_view take_field() {
    if (fields_.empty()) return "-";
    const std::string_view field = fields_.front();
    fields_ = fields_.subspan(1);
    return field;
  }

  [[nodiscard]] bool next_is_word() const { return !fields_.empty() && !is_digit(fields_.front().front()); }

  /// An SFEN has no hand among its `men`. The side and the hand follow, and at most one number.
  [[nodiscard]] bool is_sfen(std::string_view men) const {
    if (!is_like_shogi(variant_) || contains(men, '[') || std::ranges::count(men, '/') >= board_.height())
      return false;
    if (fields_.size() != 2 && (fields_.size() != 3 || !std::ranges::all_of(fields_[2], is_digit)))
      return false;
    return !std::ranges::all_of(fields_[1], is_digit);
  }

  /// Such as "b 2Pg 1". Its b is the side that starts, which has the capitals and so is White here. Its
  /// number counts plies.
  void read_rest_of_sfen() {
    read_side_to_move(take_field());
    setup_.to_move = opponent(setup_.to_move);
    const std::string_view hand = take_field();
    for (std::size_t at = 0; at < hand.size() && hand != "-";) {
      const std::size_t letter = end_of_digits(hand, at);
      const std::optional<std::uint8_t> men =
          letter == at ? std::uint8_t{1} : parse_whole_number<std::uint8_t>(hand.substr(at, letter - at));
      if (!men || *men == 0 || letter == hand.size() || !is_letter(hand[letter]))
        throw InputError(in_quotes(hand) + " is no hand of an SFEN, such as 2Pg or -");
      read_hand(std::string(*men, hand[letter]));
      at = letter + 1;
    }
    setup_.clocks.move_number = std::max((move_count_in(take_field()) + 1) / 2, 1);
  }

  void read_men(std::string_view field) {
    const std::size_t bracket = std::min(field.find('['), field.size());
    std::vector<std::string_view> ranks = split(field.substr(0, bracket), "/");
    if (bracket < field.size()) {
      if (!field.ends_with(']')) throw InputError("the hand has no closing ]");
      read_hand(field.substr(bracket + 1, field.size() - bracket - 2));
    }
    // Some programs write the hand as one more rank, and some end with a slash.
    if (std::ssize(ranks) == board_.height() + 1 &&
        (ranks.back().empty() || (variant_.has_hands() && std::ranges::all_of(ranks.back(), is_letter)))) {
      read_hand(ranks.back());
      ranks.pop_back();
    }
    if (std::ssize(ranks) != board_.height()) {
      throw OptionError({.cause = fmt::format("it has {}, and the {} board has {}",
                                              counted(ranks.size(), "rank"), board_.name(), board_.height()),
                         .advice = variant_.is_named ? Advice() : Advice{"{} sets the size", "board"}});
    }
    setup_.men.reserve(field.size());
    int rank = board_.height();
    for (const std::string_view text : ranks) read_rank(text, --rank);
  }

  /// Throws a cause without its place.
  [[nodiscard]] SetupPiece piece_at(std::string_view text, std::size_t at) const {
    if (!is_letter(text[at])) throw InputError(character_at(text, at) + " is not a piece");
    const Slot slot = variant_.slot_of(text[at]);
    if (slot != no_slot) return {slot, man_of(text[at]).colour};
    if (variant_.is_named) throw InputError(character_at(text, at) + " is no piece of this variant");
    throw OptionError(undefined_letter(to_upper(text[at]), variant_.letters()));
  }

  void read_hand(std::string_view text) {
    if (text == "-" || text.empty()) return;
    if (!variant_.has_hands()) throw InputError("it has men in hand, and this variant has no drops");
    try {
      for (std::size_t at = 0; at < text.size(); ++at) setup_.in_hand.push_back(piece_at(text, at));
    } catch (const InputError& error) {
      throw OptionError(fault_in(error).within("the hand"));
    }
  }

  /// Reads a man with his marks, and moves `at` past them.
  SetupMan read_man(std::string_view text, std::size_t& at) const {
    const bool is_promoted_form = text[at] == '+';
    if (is_promoted_form && ++at == text.size())
      throw InputError("'+' is no piece, but marks the one after it");
    SetupMan man{.piece = piece_at(text, at), .is_promoted_form = is_promoted_form};
    if (is_promoted_form && !variant_.has(variant_.pieces.at(man.piece.slot).promoted))
      throw InputError(fmt::format("'+{0}' is no piece, since {0} has no promoted form", text[at]));
    man.was_pawn = text.substr(++at).starts_with('~');
    at += man.was_pawn ? 1 : 0;
    return man;
  }

  void read_rank(std::string_view text, int rank) {
    std::int64_t file = 0;
    // The files that are not empty, and whether each has a hole's mark.
    std::vector<std::pair<std::int64_t, bool>> filled;
    for (std::size_t at = 0; at < text.size();) {
      if (is_digit(text[at])) {
        const auto run = parse_whole_number(text.substr(at, end_of_digits(text, at) - at));
        if (!run)
          throw InputError(fmt::format("rank {} has a run of empty squares that no board holds", rank + 1));
        file += *run;
        at = end_of_digits(text, at);
        continue;
      }
      filled.emplace_back(file, text[at] == '*');
      if (text[at] == '*') {
        ++at;
        ++file;
        continue;
      }
      try {
        setup_.men.push_back(read_man(text, at));
      } catch (const InputError& error) {
        throw OptionError(fault_in(error).within(fmt::format("rank {}", rank + 1)));
      }
      if (file < board_.width()) setup_.men.back().square = board_.at(static_cast<int>(file), rank);
      ++file;
    }
    if (file != board_.width()) {
      throw InputError(fmt::format("rank {} has {}, and the {} board has {} files", rank + 1,
                                   counted(file, "square"), board_.name(), board_.width()));
    }
    for (const auto& [place, is_marked] : filled)
      check_hole(board_.at(static_cast<int>(place), rank), is_marked);
  }

  /// For a square that has a man, or else is marked as a hole.
  void check_hole(Square square, bool is_marked) const {
    if (variant_.holes.has(board_, square) == is_marked) return;
    throw InputError(fmt::format("{} {}; holes come from a variant's startFen", board_.square_name(square),
                                 is_marked ? "is marked '*', but is no hole" : "has a man, but is a hole"));
  }

  void read_side_to_move(std::string_view field) {
    const std::string side = lower_case(field);
    if (side != "w" && side != "b") throw InputError("the side to move is w or b, not " + in_quotes(field));
    setup_.to_move = side == "w" ? Colour::white : Colour::black;
  }

  void read_castling(std::string_view field) {
    if (field == "-") return;
    if (!std::ranges::all_of(field, is_letter))
      throw InputError("the castling field is - or letters, not " + in_quotes(field));
    setup_.castling = field;
  }

  /// Such as "c1f1h1". `expected` starts the error.
  [[nodiscard]] std::vector<Square> read_squares(std::string_view field, std::string_view expected) const {
    std::vector<Square> squares;
    for (std::size_t at = 0; field != "-" && at < field.size(); at = end_of_digits(field, at + 1)) {
      const auto square = board_.parse_square(field.substr(at, end_of_digits(field, at + 1) - at));
      if (!square) throw InputError(fmt::format("{} of the board, not {}", expected, in_quotes(field)));
      squares.push_back(*square);
    }
    return squares;
  }

  void read_checks(std::string_view field) {
    setup_.checks_left = checks_left_in(field);
    if (!variant_.end.counts_checks)
      throw InputError(in_quotes(field) + " counts checks, and this variant does not");
  }

  void read_numbers() {
    std::vector<int> numbers;
    // A field that starts with a letter begins an EPD's operations.
    while (!fields_.empty() && !is_letter(fields_.front().front()) &&
           (numbers.size() < 2 || !variant_.has_bought_armies)) {
      const std::string_view field = take_field();
      if (contains(field, '+')) {
        read_checks(field);
        continue;
      }
      numbers.push_back(move_count_in(field));
    }
    // A third number is the limit of makruk's counting. It comes first, and the clock is then the count.
    const int limit = numbers.size() > 2 ? numbers.front() : 0;
    if (numbers.size() > 2) numbers.erase(numbers.begin());
    numbers.resize(2);
    setup_.clocks = {numbers[0], std::max(numbers[1], 1)};
    if (limit > 0 && variant_.end.counting != Counting::none)
      setup_.clocks.count = {.limit = limit, .plies = std::exchange(setup_.clocks.quiet_plies, 0)};
  }

  /// Such as "Vv c1f1h1".
  void read_bought_armies() {
    const std::string_view sides = take_field();
    if (sides != "-" && sides.find_first_not_of("Vv") != std::string_view::npos)
      throw InputError("the field for bought armies is V, v, Vv or -, not " + in_quotes(sides));
    setup_.bought = {contains(sides, 'V'), contains(sides, 'v')};
    setup_.unmoved_pawns = read_squares(take_field(), "the unmoved pawns field is - or squares");
  }

  const Variant& variant_;
  Board board_;
  /// Those not yet read.
  std::span<const std::string_view> fields_;
  Setup setup_;
};

}  // namespace

Setup read_fen(const Variant& variant, std::string_view fen, FenFields fields) {
  if (fen.size() > longest_fen) throw InputError(fmt::format("it has over {} characters", longest_fen));
  const std::string text = without_wrapping(fen);
  const std::vector<std::string_view> words = without_label(words_of(text, " _\t\r\n"));
  if (words.empty()) throw InputError("it is empty");
  check_one_position(variant, words);
  return FenReader(variant, words).read(fields);
}

ByColour<int> checks_at_the_start(const Variant& variant) {
  const std::vector<std::string_view> words = words_of(variant.defined_start());
  for (std::size_t place = 1; place < words.size(); ++place) {
    if (contains(words[place], '+'))
      return in_fen(variant.defined_start(), [&] { return checks_left_in(words[place]); });
  }
  return {1, 1};
}

}  // namespace ashta
