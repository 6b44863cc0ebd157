// A slice's values as a byte for each position. Tables pass between logs, files and the solver in this form,
// since bytes can be compared, reordered and looked up many at a time.
//
// A symbol is a place in a palette of values. The few slices that need more than one byte have a second plane
// of high bytes.
#pragma once

#include <array>
#include <vector>

#include "endgame/rules/position_value.hpp"
#include "support/pages.hpp"

namespace ashta {

using Palette = std::vector<Value>;

/// A symbol is `low + symbol_base * high`. No byte reaches this, so it can mark a position whose value does
/// not matter.
inline constexpr std::uint8_t symbol_base = 255;
inline constexpr std::uint8_t any_symbol = symbol_base;

class Symbols {
 public:
  /// Vector code may read and write so many bytes past a plane's end.
  static constexpr std::size_t slack = 64;

  explicit Symbols(std::size_t size) : size_(size) {}

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] int planes() const { return planes_; }
  /// The low bytes are plane 0.
  [[nodiscard]] std::uint8_t* plane(int number) const {
    assert(number < planes_);
    return bytes_.at(number).data();
  }

  /// Makes room for one plane or two, and leaves them as they are.
  void set_planes(int planes) {
    for (int number = 0; number < planes; ++number) {
      if (bytes_.at(number).size() == 0) bytes_.at(number) = PageArray<std::uint8_t>(size_ + slack);
    }
    planes_ = planes;
  }
  /// Makes every symbol 0, in one plane.
  void clear() {
    set_planes(1);
    std::fill_n(plane(0), size_, 0);
  }

  /// Adds a high plane of zeros, if there is none.
  void widen() {
    if (planes_ == 2) return;
    set_planes(2);
    std::fill_n(plane(1), size_, 0);
  }

  /// Room for the same symbols in another order.
  [[nodiscard]] Symbols& spare() {
    if (!spare_) spare_ = std::make_unique<Symbols>(size_);
    return *spare_;
  }

 private:
  std::unique_ptr<Symbols> spare_;
  std::size_t size_;
  int planes_ = 0;
  std::array<PageArray<std::uint8_t>, 2> bytes_;
};

}  // namespace ashta
