ashta_part(endgame USES notation PUBLIC_HEADERS probe solve tables
  LINKS ashta_highway PkgConfig::ashta_zstd nlohmann_json::nlohmann_json)

# Highway includes this file by name, once for each instruction set.
set_source_files_properties(bits/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
