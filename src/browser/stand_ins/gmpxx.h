// The little that the library uses of GMP, over Boost.Multiprecision, which needs no build and whose licence
// suits a site.
#pragma once

#include <boost/multiprecision/cpp_int.hpp>
#include <cassert>

class mpz_class {
 public:
  using Whole =
      boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

  mpz_class(std::integral auto number) : whole_(number) {}
  mpz_class(Whole whole = 0) : whole_(std::move(whole)) {}

  std::string get_str() const { return whole_.str(); }
  std::uint64_t get_ui() const { return whole_.convert_to<std::uint64_t>(); }
  double get_d() const { return whole_.convert_to<double>(); }
  const Whole& get_mpz_t() const { return whole_; }

  mpz_class& operator+=(const mpz_class& other) { return *this = *this + other; }
  mpz_class& operator-=(const mpz_class& other) { return *this = *this - other; }
  mpz_class& operator*=(const mpz_class& other) { return *this = *this * other; }
  mpz_class& operator/=(const mpz_class& other) { return *this = *this / other; }
  mpz_class& operator++() { return *this += 1; }
  mpz_class& operator--() { return *this -= 1; }
  mpz_class operator-() const { return -whole_; }
  mpz_class operator<<(std::size_t bits) const { return whole_ * (Whole(1) << bits); }

  friend mpz_class operator+(const mpz_class& a, const mpz_class& b) { return a.whole_ + b.whole_; }
  friend mpz_class operator-(const mpz_class& a, const mpz_class& b) { return a.whole_ - b.whole_; }
  friend mpz_class operator*(const mpz_class& a, const mpz_class& b) { return a.whole_ * b.whole_; }
  friend mpz_class operator/(const mpz_class& a, const mpz_class& b) { return a.whole_ / b.whole_; }
  friend bool operator==(const mpz_class& a, const mpz_class& b) { return a.whole_ == b.whole_; }
  friend auto operator<=>(const mpz_class& a, const mpz_class& b) { return a.whole_.compare(b.whole_) <=> 0; }
  friend int sgn(const mpz_class& number) { return number.whole_.sign(); }
  friend mpz_class sqrt(const mpz_class& number) { return boost::multiprecision::sqrt(number.whole_); }

 private:
  Whole whole_;
};

inline std::size_t mpz_sizeinbase(const mpz_class::Whole& number, [[maybe_unused]] int base) {
  assert(base == 2);
  return number == 0 ? 1 : msb(abs(number)) + 1;
}
