#include "support/decoding.hpp"

#include <iconv.h>
#include <utf8proc.h>

#include <array>
#include <memory>

#include "ashta/errors.hpp"
#include "support/platform.hpp"

namespace ashta {

std::string decoded(std::string_view bytes, StrayBytes strays) {
  const auto* const data = reinterpret_cast<const utf8proc_uint8_t*>(bytes.data());
  std::string text;
  text.reserve(bytes.size());
  std::size_t copied = 0;
  for (std::size_t at = 0; at < bytes.size();) {
    utf8proc_int32_t point = 0;
    const auto length =
        data[at] < 0x80 ? 1 : utf8proc_iterate(data + at, std::ssize(bytes.substr(at)), &point);
    if (length > 0) {
      at += static_cast<std::size_t>(length);
      continue;
    }
    // In Latin-1, a byte is its own code point.
    point = strays == StrayBytes::latin1 ? data[at] : 0xFFFD;
    std::array<utf8proc_uint8_t, 4> encoded{};
    text.append(bytes.substr(copied, at - copied))
        .append(encoded.begin(), encoded.begin() + utf8proc_encode_char(point, encoded.data()));
    copied = ++at;
  }
  return text.append(bytes.substr(copied));
}

std::string decoded_file(std::string_view bytes, StrayBytes strays) {
  // The site reads no file of a user's, and iconv's tables would be a twelfth of its download.
  if (is_in_browser || !has_utf16_mark(bytes)) return decoded(bytes, strays);
  const std::unique_ptr<void, int (*)(iconv_t)> converter(iconv_open("UTF-8", "UTF-16"), iconv_close);
  std::string text(2 * bytes.size(), '\0');
  char* in = const_cast<char*>(bytes.data());
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv(converter.get(), &in, &in_left, &out, &out_left);
  if (in_left > 0) throw InputError("its UTF-16 is damaged");
  text.resize(text.size() - out_left);
  return text;
}

}  // namespace ashta
