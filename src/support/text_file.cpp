#include "support/text_file.hpp"

#include <fmt/core.h>

#include <array>
#include <cstdio>
#include <memory>

#include "ashta/errors.hpp"
#include "support/memory.hpp"
#include "support/text.hpp"

namespace ashta {
namespace {

[[noreturn]] void refuse_file(const std::filesystem::path& path, std::string_view cause) {
  throw InputError(fmt::format("cannot read {}: {}", printable(path_text(path)), cause));
}

std::string raw_contents(const std::filesystem::path& path, std::size_t most_bytes) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), std::fclose);
  std::string bytes;
  std::array<char, 1U << 16U> chunk{};
  while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
    bytes.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), file.get()));
    if (bytes.size() > most_bytes)
      refuse_file(path, "it is over the limit of " + format_byte_size(static_cast<double>(most_bytes)));
  }
  if (!file || std::ferror(file.get()) != 0) refuse_file(path, std::generic_category().message(errno));
  return bytes;
}

}  // namespace

std::string read_text_file(const std::filesystem::path& path, std::size_t most_bytes, StrayBytes strays) {
  const std::string bytes = raw_contents(path, most_bytes);
  std::string text;
  try {
    text = decoded_file(bytes, strays);
  } catch (const InputError& error) {
    refuse_file(path, error.what());
  }
  if (contains(text, '\0')) refuse_file(path, "it is not text; save it as UTF-8");
  return with_plain_line_ends(std::move(text));
}

std::string with_plain_line_ends(std::string text) {
  std::size_t kept = 0;
  for (std::size_t at = text.starts_with("\uFEFF") ? 3 : 0; at < text.size(); ++at) {
    if (text[at] != '\r' || text[at + 1] != '\n') text[kept++] = text[at] == '\r' ? '\n' : text[at];
  }
  text.resize(kept);
  return text;
}

}  // namespace ashta
