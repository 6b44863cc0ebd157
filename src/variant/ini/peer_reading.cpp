#include "variant/ini/peer_reading.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "piece/atlas.hpp"
#include "piece/betza.hpp"
#include "support/spelling.hpp"
#include "support/text.hpp"
#include "variant/ini/keys.hpp"

namespace ashta {
namespace {

constexpr std::string_view peer_variants =
    "3check 5check ai-wok almost amazon amazons antichess armageddon asean ataxx atomar atomic berolina "
    "breakthrough bughouse cambodian capablanca capahouse caparandom centaur chancellor chaturanga "
    "checkshogi chess chessgi chigorin clobber clobber10 codrus coregal courier crazyhouse dobutsu dragon "
    "duck embassy euroshogi extinction fairy fischerandom flipello flipello10 flipersi fox-and-hounds "
    "gardner georgian giveaway gorogoro gothic grand grasshopper gustav3 hoppelpoppel horde isolation "
    "isolation7x7 janggi janggicasual janggimodern janggitraditional janus jesonmor joust judkins karouk "
    "kinglet kingofthehill knightmate koedem kyotoshogi legan loop losalamos losers makpong makruk manchu "
    "micro mini minishogi minixiangqi misere modern newzealand nightrider nocastle nocheckatomic normal "
    "okisakishogi omicron opulent paradigm pawnback pawnsideways perfect petrified placement pocketknight "
    "raazuvaa racingkings seirawan shako shatar shatranj shogi shoshogi shouse sittuyin snailtrail "
    "sortofalmost spartan suicide supply tencubed threekings torishogi torpedo troitzky wolf xiangqi "
    "yarishogi";

constexpr std::string_view peer_atoms = "WFDNAHLCJZGKRBQ";
constexpr std::string_view few_lame_leaps = "has lame leaps only for D, N, A and Z";

bool is_among(std::string_view word, std::string_view words) {
  return std::ranges::count(words_of(words), word) > 0;
}

/// The name and any parent, with whatever spaces they have.
std::vector<std::string_view> written_names(const Section& section) {
  const std::string_view header = section.written;
  const std::size_t start = header.find('[') + 1;
  return split(header.substr(start, header.find(']') - start), ":");
}

/// This and the functions like it return what the peer does and the fix, or nothing if it reads as we do.
std::string misread_header(const Sections& file, const Section& section) {
  if (!section.written.starts_with('[')) return "skips a header that is indented; start the line with [";
  const std::vector<std::string_view> names = written_names(section);
  if (std::ranges::any_of(names, [](std::string_view name) { return name != trimmed(name); }))
    return "takes the spaces in a header for part of the names; remove them";
  if (section.parent.empty() || is_built_into_peer(names.back())) return {};
  const auto parent = std::ranges::find(file.sections, section.parent, &Section::name);
  if (parent == file.sections.end() || parent->line == section.line) {
    if (is_built_into_peer(section.parent))
      return fmt::format("knows the parent only as {}; write it so", section.parent);
    return fmt::format("has no variant {}; start from one that it has", section.parent);
  }
  if (parent->line > section.line) return "needs a parent to come before its child; move the section";
  if (written_name(*parent) == names.back()) return {};
  return fmt::format("knows the parent only as {}; write it so", printable(written_name(*parent)));
}

std::string misread_ray(const Ray& ray) {
  const int longer = std::max(std::abs(ray.step.x), std::abs(ray.step.y));
  const int shorter = std::min(std::abs(ray.step.x), std::abs(ray.step.y));
  const bool rides = ray.range > 1;
  if (ray.hop != Hop::none && longer > 1) return "has hoppers only along ranks, files and diagonals";
  if (ray.hop == Hop::grasshopper && ray.range < Ray::unlimited) return "cannot limit a grasshopper's range";
  if (ray.hop == Hop::cannon && !rides) return "cannot limit a hopper's range to 1";
  if (ray.lame && rides && longer > 1) return "ignores n on a rider";
  if (ray.lame && !rides && longer != 2 && (longer != 3 || shorter != 2)) return std::string(few_lame_leaps);
  if (rides && longer > 1 && (longer != 2 || shorter != 1)) return "has riders only for W, F and N";
  return ray.range > 9 && ray.range < Ray::unlimited ? "reads just one digit of a range" : "";
}

/// Such as nW. It has nothing to be blocked by, so our rays do not keep its n.
bool is_lame_step(std::string_view betza, std::size_t atom) {
  const std::string_view before = betza.substr(0, atom);
  const std::string_view modifiers = before.substr(before.find_last_of(peer_atoms) + 1);
  const bool rides = atom + 1 < betza.size() && (is_digit(betza[atom + 1]) || betza[atom + 1] == betza[atom]);
  return contains("WFK", betza[atom]) && contains(modifiers, 'n') && !rides;
}

std::string misread_betza(std::string_view text) {
  if (text.empty()) return {};
  const std::string betza = betza_for(text);
  const auto unusable = [](std::string_view cause) { return fmt::format("{}; give it other moves", cause); };
  if (!std::ranges::all_of(betza_groups(betza), &BetzaGroup::is_straight))
    return unusable("has no bent, circular or crooked moves");
  if (betza != text) return fmt::format("knows no names of pieces; write {}", betza);
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '(' || (is_upper(text[at]) && !contains(peer_atoms, text[at])))
      return unusable("has only the atoms " + std::string(peer_atoms));
    if (is_lame_step(text, at)) return unusable(few_lame_leaps);
    if (at >= 2 && is_digit(text[at]) && text[at] != '0' && is_upper(text[at - 1]) &&
        text[at - 1] == text[at - 2])
      return fmt::format("ignores a range after a doubled atom; write {}", text.substr(at - 1, 2));
  }
  for (const Ray& ray : parse_betza(text)) {
    if (const std::string cause = misread_ray(ray); !cause.empty()) return unusable(cause);
  }
  return {};
}

/// `after` is what follows the value on its line.
std::string misread_piece(std::string_view value, std::string_view after) {
  const std::size_t colon = value.find(':');
  if (value == "-") return {};
  if (colon == std::string_view::npos ? !after.empty()
                                      : after.find_first_of(peer_atoms) != std::string_view::npos)
    return "takes the rest of the line for the piece's moves; end the line after the value";
  return colon == std::string_view::npos ? "" : misread_betza(trimmed(value.substr(colon + 1)));
}

/// `written` is the line from the first character after the equals sign and its spaces.
std::string misread_value(const std::string& key, const std::string& value, std::string_view written) {
  if (!written.starts_with(value)) return "takes quotes for part of the value; remove them";
  const std::string_view after = written.substr(value.size());
  if (key == "king" || key.starts_with("customPiece")) return misread_piece(value, after);
  // It reads a word that it does not know as false or none, so those two are safe.
  if (const std::string word = lower_case(value); is_among(word, "true win loss draw") && written != word)
    return fmt::format("does not read {} as {}; write just that word, and any comment on a line of its own",
                       in_quotes(written), word);
  if (key.ends_with("File") && value.size() == 1 && is_upper(value.front()))
    return "needs a file's letter to be small; write " + lower_case(value);
  if (key != "startFen" && contains(value, ',')) return "does not read a list past a comma; use spaces";
  return is_among("**", value) ? "does not know **; list the ranks" : "";
}

std::string misread_entry(const Entry& entry) {
  const auto key = std::ranges::find(known_keys(), name_key(entry.key),
                                     [](const Key& known) { return name_key(known.name); });
  if (key == known_keys().end() ||
      is_among(key->name, "variantTemplate pieceToCharTable nnueAlias pieceNames"))
    return {};
  if (is_among(key->name,
               "pieceSynonyms boughtArmies boughtPromotionTypes castlingQueensideFileWhite "
               "castlingQueensideFileBlack"))
    return "has no such key, and plays without it";
  if (const Variant blank; (key->name == "maxFile" && read_file({entry.value, blank}) >= 12) ||
                           (key->name == "maxRank" && read_rank({entry.value, blank}) >= 10))
    return "skips a variant with over 12 files or 10 ranks; give it a smaller board";
  const std::string_view line = entry.written;
  const std::size_t equals = line.find('=');
  if (line.substr(0, line.find_last_not_of(' ', equals - 1) + 1) != key->name)
    return fmt::format("skips this line; start it with exactly '{} ='", key->name);
  const std::size_t start = std::min(line.find_first_not_of(" \t", equals + 1), line.size());
  return misread_value(key->name, entry.value, line.substr(start));
}

}  // namespace

std::string written_name(const Section& section) { return std::string(written_names(section).front()); }

bool is_built_into_peer(std::string_view name) { return is_among(name, peer_variants); }

std::vector<Problem> peer_misreadings(const Sections& file, const Section& section) {
  std::vector<Problem> problems;
  const auto add = [&](int line, const std::string& key, const std::string& misreading) {
    if (!misreading.empty()) problems.push_back({line, key, "Fairy-Stockfish " + misreading});
  };
  add(section.line, "", misread_header(file, section));
  for (const Entry& entry : section.entries) {
    try {
      add(entry.line, entry.key, misread_entry(entry));
    } catch (const InputError&) {
      // We cannot read it either, which is reported where the key is applied.
      continue;
    }
  }
  return problems;
}

}  // namespace ashta
