// Each runs one input, and aborts if reflgen breaks a promise.
#pragma once

#include <string_view>

namespace fuzz {

void run_json(std::string_view input);
/// For a format that is linked, by its extension.
void run_format(const char* extension, std::string_view input);
/// The input is a whole file.
void run_binary(std::string_view input);
/// These two take what to_input makes.
void run_sealed(std::string_view input);
void run_message(std::string_view input);

void run_patch(std::string_view input);
void run_path(std::string_view input);

} // namespace fuzz
