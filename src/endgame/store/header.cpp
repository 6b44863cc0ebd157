#include "endgame/store/header.hpp"

#include <nlohmann/json.hpp>

namespace ashta {
namespace {

using Json = nlohmann::ordered_json;

Json axes_json(const std::vector<ManId>& axes) {
  Json numbers = Json::array();
  for (const ManId man : axes) numbers.push_back(man.number());
  return numbers;
}

std::vector<ManId> parse_axes(const Json& json) {
  std::vector<ManId> axes;
  for (const int number : json.get<std::vector<int>>()) axes.emplace_back(number);
  return axes;
}

/// A code is written as a hexadecimal digit for each length.
constexpr std::string_view length_digits = "0123456789abcdef";

Json code_book_json(const CodeBook& book) {
  Json codes = Json::array();
  for (const CodeLengths& lengths : book.lengths()) {
    std::string digits;
    for (const std::uint8_t length : lengths) digits += length_digits[length];
    codes.push_back(digits);
  }
  return codes;
}

std::shared_ptr<const CodeBook> parse_code_book(const Json& json) {
  std::vector<CodeLengths> codes;
  for (const std::string& digits : json.get<std::vector<std::string>>()) {
    CodeLengths& lengths = codes.emplace_back();
    for (const char digit : digits) lengths.push_back(static_cast<std::uint8_t>(length_digits.find(digit)));
  }
  return std::make_shared<CodeBook>(std::move(codes));
}

Json coding_json(const Coding& coding) {
  std::vector<std::uint16_t> numbers(coding.palette->size());
  std::ranges::transform(*coding.palette, numbers.begin(), number_of);
  Json codes = Json::array();
  for (const auto& book : coding.codes) codes.push_back(code_book_json(*book));
  return {{"palette", numbers},
          {"row_size", coding.row_size},
          {"rows_back", coding.rows_back},
          {"relative", coding.is_relative},
          {"codes", codes}};
}

Coding parse_coding(const Json& json) {
  constexpr std::uint32_t longest_row = 1U << 20U;
  Palette palette;
  for (const std::uint16_t number : json.at("palette").get<std::vector<std::uint16_t>>()) {
    const std::optional<Value> value = value_of_number(number);
    if (!value) throw std::out_of_range("an impossible value");
    palette.push_back(*value);
  }
  Coding coding{std::make_shared<Palette>(std::move(palette)), json.at("row_size"), json.at("rows_back"),
                json.at("relative")};
  if (coding.row_size == 0 || coding.row_size > longest_row || std::ranges::count(coding.rows_back, 0U) > 0)
    throw std::out_of_range("impossible rows");
  for (std::size_t list = 0; list < coding.codes.size(); ++list)
    coding.codes[list] = parse_code_book(json.at("codes").at(list));
  return coding;
}

void put_codings(Json& fields, const char* name, const std::optional<ByColour<Coding>>& codings) {
  if (codings)
    fields[name] = {{"white", coding_json(codings->white)}, {"black", coding_json(codings->black)}};
}

std::optional<ByColour<Coding>> parse_codings(const Json& fields, const char* name) {
  if (!fields.contains(name)) return std::nullopt;
  return ByColour<Coding>{parse_coding(fields[name].at("white")), parse_coding(fields[name].at("black"))};
}

constexpr std::array<std::string_view, 4> counted_names{"", "helpmates", "keys", "lines"};

Counted parse_counted(const std::string& name) {
  const auto found = std::ranges::find(counted_names, name);
  if (found == counted_names.end()) throw std::out_of_range("an unknown kind of table");
  return static_cast<Counted>(found - counted_names.begin());
}

const char* lengths_field(const TableHeader& header) {
  if (header.counted != Counted::nothing) return "wins_by_distance";
  return header.rules.move_rule.empty() ? "wins_by_moves" : "wins_by_dtz";
}

using CaseNumbers = std::array<std::uint64_t, sizeof(CaseTally) / sizeof(std::uint64_t)>;

Json tally_json(const Tally& tally, const TableHeader& header) {
  Json fields{{"legal", tally.legal},
              {"lost", tally.lost},
              {"quiet", tally.quiet},
              {"quiet_won", tally.quiet_won},
              {"quiet_lost", tally.quiet_lost},
              {"blessed", tally.blessed},
              {lengths_field(header), tally.wins_by_length},
              {"longest_win",
               std::vector(tally.longest_win.begin(), tally.longest_win.begin() + header.men.count())}};
  for (const CaseTally& each : tally.cases) fields["cases"].push_back(std::bit_cast<CaseNumbers>(each));
  return fields;
}

Tally parse_tally(const Json& json, const TableHeader& header) {
  const Board board = Board::parse(header.board);
  Tally tally{.legal = json.at("legal"),
              .lost = json.at("lost"),
              .quiet = json.at("quiet"),
              .quiet_won = json.at("quiet_won"),
              .quiet_lost = json.at("quiet_lost"),
              .blessed = json.value("blessed", std::uint64_t{0}),
              .wins_by_length = json.at(lengths_field(header))};
  for (const CaseNumbers& each : json.value("cases", std::vector<CaseNumbers>()))
    tally.cases.push_back(std::bit_cast<CaseTally>(each));
  const std::vector<Square> squares = json.at("longest_win");
  if (squares.size() > most_men) throw std::out_of_range("too many men");
  std::ranges::copy(squares, tally.longest_win.begin());
  const auto is_off_board = [&](Square square) { return square < 0 || square >= board.squares(); };
  if (tally.wins_by_length.empty() || std::ranges::any_of(tally.longest_win, is_off_board))
    throw std::out_of_range("impossible counts");
  return tally;
}

RuleOptions game_for(const TableRules& rules, const Material& men) {
  if (!is_orthodox(rules, men)) {
    RuleOptions options = rules.variant().options;
    if (!rules.variant().is_named) return options;
    return {.board = options.board,
            .pieces = options.pieces,
            .variant = rules.variant_name(),
            .variants_text = rules.variant().definition};
  }
  RuleOptions options{.board = rules.board().name(), .stalemate = rules.stalemate()};
  if (std::ranges::count(men, pawn_letter, &Man::letter) > 0) {
    options.promote = rules.promotions();
    options.promotion_rank = rules.promotion_rank();
    options.double_step_rank = rules.double_step_rank();
  }
  for (const char letter : letters_in_play(rules, men))
    options.pieces.push_back(std::string{letter, '='} + rules.piece(letter).betza);
  return options;
}

}  // namespace

RuleOptions rules_for(const TableRules& rules, const Material& men) {
  RuleOptions options = game_for(rules, men);
  options.move_rule = rules.metric().has_rule() ? std::to_string(rules.metric().rule_moves()) : "";
  return options;
}

TableRules rules_in(const TableHeader& header) {
  const Variant variant = resolve(header.rules);
  return header.counted == Counted::nothing ? rules_as_asked(variant)
                                            : TableRules(variant, Metric(header.counted));
}

std::string header_json(const TableHeader& header) {
  std::string men;
  for (const Man man : header.men) men += symbol_of(man);
  const Terms& terms = header.men.terms;
  Json fields{{"board", header.rules.board},
              {"own_board", header.board},
              {"pieces", header.rules.pieces},
              {"promote", header.rules.promote},
              {"stalemate", stalemate_name(header.rules.stalemate)},
              {"promotion_rank", header.rules.promotion_rank},
              {"double_step_rank", header.rules.double_step_rank},
              {"variant", header.rules.variant},
              {"variants_text", header.rules.variants_text},
              {"move_rule", header.rules.move_rule},
              {"men", men},
              {"checks_left", {terms.checks_left.white, terms.checks_left.black}},
              {"standard_army", {terms.has_standard_army.white, terms.has_standard_army.black}},
              {"keyed_kings", header.keyed_men},
              {"axes", {{"white", axes_json(header.axes.white)}, {"black", axes_json(header.axes.black)}}},
              {"block_positions", header.block_positions},
              {"blocks", header.blocks},
              {"white", tally_json(header.tallies.white, header)},
              {"black", tally_json(header.tallies.black, header)}};
  if (header.counted != Counted::nothing)
    fields["counts"] = counted_names.at(static_cast<std::size_t>(header.counted));
  if (header.left_out) fields["left_out"] = header.left_out == Colour::white ? "white" : "black";
  put_codings(fields, "coding", header.codings);
  put_codings(fields, "result_coding", header.result_codings);
  return fields.dump(-1, ' ', false, Json::error_handler_t::replace);
}

TableHeader parse_header(std::string_view json) {
  const Json fields = Json::parse(json);
  TableHeader header{
      .rules = {.board = fields.at("board"),
                .pieces = fields.at("pieces"),
                .promote = fields.at("promote"),
                .stalemate = parse_stalemate(fields.at("stalemate").get<std::string>()),
                .promotion_rank = fields.value("promotion_rank", 0),
                .double_step_rank = fields.value("double_step_rank", 2),
                .variant = fields.value("variant", ""),
                .variants_text = fields.value("variants_text", ""),
                .move_rule = fields.value("move_rule", "")},
      .counted = parse_counted(fields.value("counts", "")),
      .keyed_men = fields.at("keyed_kings"),
      .axes = {parse_axes(fields.at("axes").at("white")), parse_axes(fields.at("axes").at("black"))},
      .block_positions = fields.at("block_positions"),
      .blocks = fields.at("blocks")};
  for (const char symbol : fields.at("men").get<std::string>()) header.men.push_back(man_of(symbol));
  const auto [white_checks, black_checks] = fields.value("checks_left", std::pair(0, 0));
  const auto [white_army, black_army] = fields.value("standard_army", std::pair(false, false));
  header.men.terms = {.checks_left = {white_checks, black_checks},
                      .has_standard_army = {white_army, black_army}};
  if (fields.contains("left_out"))
    header.left_out = fields["left_out"] == "white" ? Colour::white : Colour::black;
  header.codings = parse_codings(fields, "coding");
  header.result_codings = parse_codings(fields, "result_coding");
  header.board = fields.value("own_board", header.rules.board);
  header.tallies = {parse_tally(fields.at("white"), header), parse_tally(fields.at("black"), header)};
  return header;
}

}  // namespace ashta
