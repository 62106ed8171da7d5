// The program of a reflgen_add_tool that has no MAIN.
#include <reflgen/tool.hpp>

int main(int argc, char** argv) { return reflgen::run_tool(argc, argv); }
