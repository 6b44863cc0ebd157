#include "words/finder.hpp"

#include <algorithm>

namespace ashta::words {
namespace {

constexpr std::uint32_t only_place(int place) { return 1U << static_cast<unsigned>(place); }

constexpr std::uint32_t places_of(Stretch stretch) {
  return only_place(stretch.start.place + stretch.length) - only_place(stretch.start.place);
}

/// At most one set for each square, and two more.
class SetList {
 public:
  // The array is left uninitialised: zeroing it would take as long as a small intersection.
  SetList() {}  // NOLINT(modernize-use-equals-default)

  void add(const Limb* set) { sets_[size_++] = set; }
  [[nodiscard]] int size() const { return static_cast<int>(size_); }
  [[nodiscard]] Sets sets() const { return {sets_.data(), size_}; }

 private:
  std::array<const Limb*, largest_board + 2> sets_;
  std::size_t size_ = 0;
};

}  // namespace

Finder::Finder(const Lexicon& lexicon) : lexicon_(lexicon), shortfalls_(lexicon), choices_(lexicon) {
  std::size_t most_limbs = 1;
  for (int length = 2; length <= largest_board; ++length)
    most_limbs = std::max(most_limbs, lexicon.shelf(length).limbs());
  found_ = PageArray<Limb>(most_limbs);
}

std::uint64_t Finder::survey(const Grid& grid, const Hand& hand) {
  hand_ = hand;
  shortfalls_.set_hand(hand);
  choices_.trim();
  open_stretches_.clear();
  const int most_tiles = tiles_in(hand);
  for (const Direction direction : both_directions) {
    for (Spot start{direction, 0, 0}; start.line < grid.size(); ++start.line) {
      read_line(grid, start);
      const Line& line = line_of(start);
      const bool opens = grid.is_empty() && start.line == grid.centre().line;
      const Places anchors = opens ? only_place(grid.centre().place) : line.filled | line.crossed;
      for (int place = 0; anchors >= only_place(place); ++place) {
        if (((line.filled << 1U) & only_place(place)) == 0)
          find_slots(start + place, grid.size(), anchors, most_tiles);
      }
    }
  }
  std::uint64_t placements = 0;
  for (const OpenStretch& open : open_stretches_) placements += open.placements;
  return placements;
}

void Finder::read_line(const Grid& grid, Spot first) {
  Line& line = line_of(first);
  line.filled = line.crossed = line.closed = 0;
  for (int place = 0; place < grid.size(); ++place) {
    const Spot spot = first + place;
    if (!grid[spot].is_empty()) {
      line.filled |= only_place(place);
      line.letters[place] = grid[spot].letter();
    } else if (const Stretch cross = grid.run_through(spot.turned()); cross.length > 1) {
      line.crossed |= only_place(place);
      const LetterSet letters = letters_allowed(grid, spot.turned(), cross);
      if (letters == 0) line.closed |= only_place(place);
      line.choices[place] = &choices_.of(letters);
    }
  }
}

/// The cross-check of a square: the letters that complete the word `cross`. It is empty if the hand can play
/// none of them. Otherwise it is not narrowed to the hand, so that the same sets recur in `LetterChoices`.
LetterSet Finder::letters_allowed(const Grid& grid, Spot spot, Stretch cross) {
  const Shelf& shelf = lexicon_.shelf(cross.length);
  if (shelf.size() == 0) return 0;
  const int gap = spot.place - cross.start.place;
  SetList list;
  for (int place = 0; place < cross.length; ++place) {
    if (place != gap) list.add(shelf.with_letter_at(place, grid[cross.start + place].letter()));
  }
  if (!kernels_.intersect(list.sets(), shelf.limbs(), found_.data())) return 0;
  LetterSet letters = 0;
  bool is_held = hand_[blank] > 0;
  for_each_member(found_.span().first(shelf.limbs()), [&](std::size_t number) {
    letters |= only_letter(shelf.word(number)[gap]);
    is_held = is_held || hand_[shelf.word(number)[gap]] > 0;
  });
  return is_held ? letters : 0;
}

void Finder::find_slots(Spot start, int size, Places anchors, int most_tiles) {
  const Line& line = line_of(start);
  OpenStretch open{.stretch = {start, 0}};
  for (int last = start.place; last < size && (line.closed & only_place(last)) == 0; ++last) {
    ++open.stretch.length;
    if ((line.filled & only_place(last)) == 0 && ++open.tiles > most_tiles) return;
    const Places places = places_of(open.stretch);
    if ((line.filled & only_place(last + 1)) != 0 || open.tiles == 0 || (anchors & places) == 0) continue;
    // One tile that makes two words is counted across.
    if (open.tiles == 1 && start.direction == Direction::down && (line.crossed & places) != 0) continue;
    const std::span<const Limb> words = words_in(open.stretch, hand_[blank]);
    if (words.empty()) continue;
    open.placements = static_cast<std::uint32_t>(kernels_.count(words.data(), words.size()));
    if (open.placements > 0) open_stretches_.push_back(open);
  }
}

std::span<const Limb> Finder::words_in(Stretch stretch, int blanks) {
  const Shelf& shelf = lexicon_.shelf(stretch.length);
  if (shelf.size() == 0) return {};
  const Line& line = line_of(stretch.start);
  const int start = stretch.start.place;
  SetList wanted;
  // A tile in the stretch supplies one more of its letter. Its credit is the set of words that need that
  // extra one, whose shortfall is therefore one less here.
  SetList credits;
  Hand on_board{};
  for (Places rest = line.filled & places_of(stretch); rest != 0; rest &= rest - 1) {
    const int place = std::countr_zero(rest);
    const Letter letter = line.letters[place];
    wanted.add(shelf.with_letter_at(place - start, letter));
    const int held = hand_[letter] + on_board[letter]++;
    if (held < shelf.most_of(letter)) credits.add(shelf.with_more_than(held, letter));
  }
  Places unmade = 0;
  for (Places rest = line.crossed & places_of(stretch); rest != 0; rest &= rest - 1) {
    const int place = std::countr_zero(rest);
    const Limb* set = line.choices[place]->sets[stretch.length][place - start];
    if (set != nullptr) wanted.add(set);
    if (set == nullptr) unmade |= only_place(place);
  }
  if (wanted.size() == 0) wanted.add(shelf.all());
  wanted.add(shortfalls_.at_most(stretch.length, blanks + credits.size()));
  if (!kernels_.intersect(wanted.sets(), shelf.limbs(), found_.data())) return {};
  if (credits.size() > 0) {
    SetList levels;
    for (int credit = 0; credit < credits.size(); ++credit)
      levels.add(shortfalls_.at_most(stretch.length, blanks + credit));
    kernels_.keep_by_credit(levels.sets(), credits.sets(), shelf.limbs(), found_.data());
  }
  const std::span<Limb> found = found_.span().first(shelf.limbs());
  return unmade == 0 || keep_allowed(stretch, unmade, found) ? found : std::span<Limb>();
}

/// Applies the cross-checks at `places`, whose sets are not cached yet. Once few words are left in `found`,
/// testing each is quicker than making a set. False if none is left.
bool Finder::keep_allowed(Stretch stretch, Places places, std::span<Limb> found) {
  const Line& line = line_of(stretch.start);
  const int start = stretch.start.place;
  for (; places != 0 && kernels_.count(found.data(), found.size()) > found.size() / 4; places &= places - 1) {
    const int place = std::countr_zero(places);
    const std::array<const Limb*, 2> sets{
        found.data(), choices_.with_one_at(*line.choices[place], stretch.length, place - start)};
    if (!kernels_.intersect(sets, found.size(), found.data())) return false;
  }
  if (places == 0) return true;
  const Shelf& shelf = lexicon_.shelf(stretch.length);
  Limb any = 0;
  for_each_member(found, [&](std::size_t number) {
    Limb fits = 1;
    for (Places rest = places; rest != 0; rest &= rest - 1) {
      const int place = std::countr_zero(rest);
      fits &= line.choices[place]->letters >> shelf.word(number)[place - start];
    }
    found[number / limb_bits] ^= (fits ^ 1U) << (number % limb_bits);
    any |= fits;
  });
  return any != 0;
}

Placement Finder::placement(const OpenStretch& open, std::uint64_t rank) {
  const Limb* words = words_in(open.stretch, hand_[blank]).data();
  std::size_t limb = 0;
  for (constexpr std::size_t stride = limbs_for(1);; limb += stride) {
    const std::uint64_t here = kernels_.count(words + limb, stride);
    if (rank < here) break;
    rank -= here;
  }
  while (rank >= static_cast<std::uint64_t>(std::popcount(words[limb]))) rank -= std::popcount(words[limb++]);
  Limb bits = words[limb];
  for (; rank > 0; --rank) bits &= bits - 1;
  return {open.stretch,
          lexicon_.shelf(open.stretch.length).word((limb * limb_bits) + std::countr_zero(bits))};
}

Placement Finder::placement(std::uint64_t rank) {
  auto open = open_stretches_.begin();
  for (; rank >= open->placements; ++open) rank -= open->placements;
  return placement(*open, rank);
}

}  // namespace ashta::words
