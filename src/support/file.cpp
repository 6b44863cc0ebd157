#include "support/file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <utility>

#include "ashta/errors.hpp"
#include "support/decoding.hpp"
#include "support/platform.hpp"
#include "support/text.hpp"

namespace ashta {

File::File(int descriptor, std::filesystem::path path) : descriptor_(descriptor), path_(std::move(path)) {}

File::File(File&& other) noexcept
    : descriptor_(std::exchange(other.descriptor_, -1)), path_(std::move(other.path_)) {}

File& File::operator=(File&& other) noexcept {
  std::swap(descriptor_, other.descriptor_);
  std::swap(path_, other.path_);
  return *this;
}

File::~File() {
  if (descriptor_ >= 0) close(descriptor_);
}

void File::fail(std::string_view action) const {
  throw ResourceError(
      fmt::format("cannot {} {}: {}", action, path_text(path_), std::generic_category().message(errno)));
}

File File::temporary(const std::filesystem::path& folder) {
  std::string name = folder / ".ashta-XXXXXX";
  File file(mkostemp(name.data(), O_CLOEXEC), folder);
  if (file.descriptor_ < 0) file.fail("make a working file in");
  unlink(name.c_str());
  return file;
}

std::optional<File> File::open_to_read(const std::filesystem::path& path) {
  // Without O_NONBLOCK, a pipe under a table's name would hang the caller.
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (descriptor < 0 && (errno == ENOENT || errno == ENOTDIR)) return std::nullopt;
  File file(descriptor, path);
  if (descriptor < 0) file.fail("open");
  return file;
}

File File::open_to_write(const std::filesystem::path& path) {
  File file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666), path);
  if (file.descriptor_ < 0) file.fail("write to");
  return file;
}

std::uint64_t File::size() const {
  struct stat status{};
  if (fstat(descriptor_, &status) != 0) fail("read from");
  return static_cast<std::uint64_t>(status.st_size);
}

void File::resize(std::uint64_t size) const {
  if (ftruncate(descriptor_, static_cast<off_t>(size)) != 0) fail("write to");
}

// It is only a hint: `flush` reports any failure.
void File::start_flush() const {
  if constexpr (!is_in_browser) sync_file_range(descriptor_, 0, 0, SYNC_FILE_RANGE_WRITE);
}

void File::flush() const {
  if (fdatasync(descriptor_) != 0) fail("write to");
}

void File::map_over(std::span<std::uint8_t> memory) const {
  errno = posix_fallocate(descriptor_, 0, static_cast<off_t>(memory.size()));
  if (errno != 0) fail("write to");
  if (mmap(memory.data(), memory.size(), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, descriptor_, 0) ==
      MAP_FAILED) {
    fail("map a working file in");
  }
}

Lock File::try_lock() const {
  if constexpr (is_in_browser) return Lock::taken;
  if (flock(descriptor_, LOCK_EX | LOCK_NB) != 0) {
    if (errno == ENOSYS || errno == ENOLCK || errno == EOPNOTSUPP) return Lock::unsupported;
    if (errno != EWOULDBLOCK) fail("lock");
    return Lock::busy;
  }
  struct stat opened{};
  struct stat named{};
  const bool has_name =
      fstat(descriptor_, &opened) == 0 && stat(path_.c_str(), &named) == 0 && opened.st_ino == named.st_ino;
  return has_name ? Lock::taken : Lock::busy;
}

std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder) {
  std::error_code error;
  std::vector<std::filesystem::path> files;
  for (std::filesystem::directory_iterator each(folder, error), end; !error && each != end;
       each.increment(error))
    files.push_back(each->path());
  return files;
}

void write_text_file(const std::filesystem::path& path, std::string_view text) {
  std::ofstream file(path, std::ios::binary);
  file << text << std::flush;
  if (!file) {
    throw ResourceError(fmt::format("cannot write {}: {}", printable(path_text(path)),
                                    std::generic_category().message(errno)));
  }
}

void rename_durably(const std::filesystem::path& from, const std::filesystem::path& to) {
  std::error_code error;
  std::filesystem::rename(from, to, error);
  if (error) throw ResourceError(fmt::format("cannot write to {}: {}", path_text(to), error.message()));
  // Not every file system can sync a folder, and the file is whole either way.
  const int folder = open(to.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (folder < 0) return;
  fsync(folder);
  close(folder);
}

void make_folder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error)
    throw ResourceError(fmt::format("cannot make the folder {}: {}", path_text(folder), error.message()));
}

void File::read(std::uint64_t offset, std::span<std::uint8_t> bytes) const {
  while (!bytes.empty()) {
    const ssize_t done = pread(descriptor_, bytes.data(), bytes.size(), static_cast<off_t>(offset));
    if (done == 0) errno = ENODATA;
    if (done < 0 && errno == EINTR) continue;
    if (done <= 0) fail("read from");
    bytes = bytes.subspan(static_cast<std::size_t>(done));
    offset += static_cast<std::uint64_t>(done);
  }
}

void File::write(std::uint64_t offset, std::span<const std::uint8_t> bytes) const {
  while (!bytes.empty()) {
    const ssize_t done = pwrite(descriptor_, bytes.data(), bytes.size(), static_cast<off_t>(offset));
    if (done < 0 && errno == EINTR) continue;
    if (done < 0) fail("write to");
    bytes = bytes.subspan(static_cast<std::size_t>(done));
    offset += static_cast<std::uint64_t>(done);
  }
}

std::filesystem::path temporary_folder() {
  const char* chosen = std::getenv("TMPDIR");
  return chosen != nullptr && *chosen != '\0' ? chosen : "/var/tmp";
}

std::uint64_t free_disk_space(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::path existing = std::filesystem::absolute(folder, error);
  while (existing.has_relative_path() && !std::filesystem::exists(existing, error))
    existing = existing.parent_path();
  const std::filesystem::space_info space = std::filesystem::space(existing, error);
  return error ? 0 : space.available;
}

}  // namespace ashta
