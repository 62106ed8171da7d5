// Each suite checks its contenders' results, measures them and prints a table. A wrong result is an
// exception; a missed target is only reported, since times vary.
#pragma once

#include "options.hpp"

namespace bench {

void run_documents_suite(const Options& options);
void run_json_suite(const Options& options);
void run_binary_suite(const Options& options);
void run_memory_suite(const Options& options);
void run_shapes_suite(const Options& options);
void run_scale_suite(const Options& options);
void run_editing_suite(const Options& options);
void run_lua_suite(const Options& options);
void run_entt_suite(const Options& options);
void run_reflection_suite(const Options& options);
void run_generator_suite(const Options& options);
void run_ecs_suite(const Options& options);
void run_script_suite(const Options& options);
void run_render_suite(const Options& options);
void run_streaming_suite(const Options& options);
void run_net_suite(const Options& options);

} // namespace bench
