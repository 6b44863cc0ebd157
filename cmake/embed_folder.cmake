# Writes OUTPUT, a source file whose web_files() gives every file under FOLDER by its relative name.
file(GLOB_RECURSE names RELATIVE "${FOLDER}" "${FOLDER}/*")
# Types are for the checker alone, and site/ for the static site.
list(FILTER names EXCLUDE REGEX "\\.d\\.ts$|^site/")
foreach(name IN LISTS names)
  file(READ "${FOLDER}/${name}" bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND entries "      {\"${name}\", \"${bytes}\"sv},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"web/files.hpp\"
std::map<std::string_view, std::string_view> ashta::web::web_files() {
  using namespace std::string_view_literals;
  return {\n${entries}  };
}
")
