// Exact arithmetic on Conway's weights: the numbers a + bφ, where a and b are integers and φ² + φ = 1. Armies
// come arbitrarily close to the weight that they need, so in floating point, rounding would decide some
// cases.
#pragma once

#include <gmpxx.h>

#include "ashta/soldiers.hpp"

namespace ashta::soldiers {

inline constexpr double phi = 0.6180339887498949;

class Golden {
 public:
  Golden() = default;
  explicit Golden(mpz_class units, mpz_class phis = 0) : units_(std::move(units)), phis_(std::move(phis)) {}

  /// φ to any power, since 1/φ = 1 + φ.
  [[nodiscard]] static Golden power(int exponent);

  Golden& operator+=(const Golden& other);
  Golden& operator-=(const Golden& other);
  friend Golden operator+(Golden a, const Golden& b) { return a += b; }
  friend Golden operator-(Golden a, const Golden& b) { return a -= b; }
  friend Golden operator*(const Golden& a, const Golden& b);

  friend bool operator==(const Golden& a, const Golden& b) { return (a - b).sign() == 0; }
  friend std::strong_ordering operator<=>(const Golden& a, const Golden& b) { return (a - b).sign() <=> 0; }

  /// The least integer that is no smaller.
  [[nodiscard]] mpz_class ceiling() const;
  [[nodiscard]] ExactWeight exact() const;

 private:
  [[nodiscard]] int sign() const;

  mpz_class units_;
  mpz_class phis_;
};

}  // namespace ashta::soldiers
