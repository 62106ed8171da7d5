#pragma once

#if !defined(_WIN32)
#define ENGINE_API __attribute__((visibility("default")))
#define PLUGIN_ENTRY extern "C" __attribute__((visibility("default")))
#else
#if defined(ENGINE_BUILD)
#define ENGINE_API __declspec(dllexport)
#else
#define ENGINE_API __declspec(dllimport)
#endif
#define PLUGIN_ENTRY extern "C" __declspec(dllexport)
#endif
