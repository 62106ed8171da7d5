module;
#include <reflgen/annotations.hpp>
export module game;

export STRUCT(InModule) { int id; };
