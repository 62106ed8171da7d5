#include "app/program.hpp"

int main(int argc, char** argv) { return sandbox::run_program(argc, argv); }
