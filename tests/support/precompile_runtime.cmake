# For the sanitizer presets, which build the runtime unoptimized: most of that time is in headers.
cmake_language(DEFER CALL target_precompile_headers reflgen_runtime_objects
  PRIVATE <reflgen/reflgen.hpp> <algorithm> <memory> <mutex> <unordered_map>)
