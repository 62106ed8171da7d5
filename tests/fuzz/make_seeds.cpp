// make_seeds FOLDER: writes the inputs that each target starts from, under FOLDER/TARGET.
#include "checks.hpp"
#include "envelope.hpp"
#include "samples.hpp"
#include "types/node.hpp"

#include <reflgen/binary.hpp>
#include <reflgen/format.hpp>
#include <reflgen/json.hpp>
#include <reflgen/message.hpp>

#include <array>
#include <filesystem>
#include <fstream>
#include <iostream>

namespace fuzz {
namespace {

constexpr std::uint64_t world_count = 24;

class Seeds {
public:
    explicit Seeds(std::filesystem::path folder) : m_folder(std::move(folder)) {}

    void add(const char* target, std::string_view input) {
        std::filesystem::create_directories(m_folder / target);
        std::ofstream file(m_folder / target / std::to_string(m_count++), std::ios::binary);
        if (!(file << input << std::flush)) {
            fail("the seeds can be saved", m_folder.string());
        }
    }

private:
    std::filesystem::path m_folder;
    int m_count = 0;
};

reflgen::Object load(const reflgen::Value& data, const Subject& subject) {
    reflgen::Object value = create(*subject.type);
    must(reflgen::json::read_into(text_of(reflgen::Ref{data}), value.ref(),
                                  {.registry = subject.registry}),
         "every subject reads every sample");
    return value;
}

void add_file(Seeds& seeds, reflgen::Ref value) {
    const std::string file = must(reflgen::binary::write(value), "a sample can be written");
    const std::string input = to_input(unseal(file));
    const auto version = static_cast<unsigned char>(file.at(8));
    check_same(file, seal(from_input(input), version), "we seal a file as the writer does");
    seeds.add("binary", file);
    seeds.add("sealed", input);
}

void add_messages(Seeds& seeds, reflgen::Ref value, const Subject& subject) {
    const reflgen::binary::MessageWriter writer({subject.type}, subject.registry);
    const reflgen::FieldFilter some = [](const reflgen::Field& field) {
        // A link cannot be sent without its object.
        return field.name().size() % 3 != 1 || field.property("Required") ||
               field.owner().name().ends_with("Cable");
    };
    for (const reflgen::FieldFilter& filter : {reflgen::FieldFilter{}, some}) {
        std::string message;
        must(writer.write_into(value, message, {.filter = filter}), "a sample can be sent");
        seeds.add("message", to_input({message, unseal(writer.schema()).schema}));
    }
}

/// A format may be missing from this build, or unable to hold the value.
void add_other_formats(Seeds& seeds, reflgen::Ref value) {
    for (const char* extension : {"yaml", "toml", "msgpack"}) {
        const reflgen::Format* format = reflgen::formats::find(std::string("seed.") + extension);
        if (std::string bytes;
            format != nullptr && reflgen::formats::write_into(*format, value, bytes, {})) {
            seeds.add(extension, bytes);
        }
    }
}

void add_documents(Seeds& seeds, const reflgen::Value& data) {
    seeds.add("json", text_of(reflgen::Ref{data}));
    for (const Subject& subject : subjects()) {
        const reflgen::Object value = load(data, subject);
        add_file(seeds, value.ref());
        if (&subject == &original_world()) {
            add_messages(seeds, value.ref(), subject);
            add_other_formats(seeds, value.ref());
            seeds.add("json", "\xEF\xBB\xBF// A\r\n/* note */" +
                                  *reflgen::json::write(value.ref(), {.indent = 1}));
        }
    }
}

void add_patch(Seeds& seeds, const char* operation, const std::string& pointer,
               const reflgen::Value& part) {
    const reflgen::Value patch = reflgen::Value::Array{reflgen::Value::Members{
        {"op", operation}, {"path", pointer}, {"from", "/score"}, {"value", part}}};
    seeds.add("patch", text_of(reflgen::Ref{patch}));
}

/// A property path and a patch for each part of the data.
void add_parts(Seeds& seeds, const reflgen::Value& part, const std::string& path,
               const std::string& pointer) {
    static constexpr std::array operations{"add", "remove", "replace", "move", "copy", "test"};
    seeds.add("path", path);
    add_patch(seeds, operations.at(pointer.size() % operations.size()), pointer, part);

    if (const reflgen::Value::Array* elements = part.as_array()) {
        for (std::size_t index = 0; index < elements->size(); ++index) {
            const std::string number = std::to_string(index);
            add_parts(seeds, (*elements)[index],
                      std::string(path).append("[").append(number).append("]"),
                      std::string(pointer).append("/").append(number));
        }
    } else if (const reflgen::Value::Members* members = part.as_object()) {
        for (const auto& [key, value] : *members) {
            std::string step = path.empty() ? key : '.' + key;
            if (key.find(' ') != std::string::npos) {
                step = "[\"" + key + "\"]";
            }
            add_parts(seeds, value, key == "$context" ? path : path + step,
                      std::string(pointer).append("/").append(key));
        }
    }
}

void write_seeds(const std::filesystem::path& folder) {
    Seeds seeds(folder);
    add_documents(seeds, full_scene());
    for (std::uint64_t seed = 0; seed < world_count; ++seed) {
        add_documents(seeds, some_world(seed));
    }
    add_parts(seeds, full_scene(), "", "");
    seeds.add("yaml", "a: &a {b: [0x1F, ~, no]}\nc: !!binary AA==\nd:\n  <<: *a\n  ? e\n  : 'f\n\n "
                      "g'\nh: >-\n i\n");
    seeds.add("toml",
              "a.b = [1_0, inf, 2000-01-01, {c = '''d'''}] # e\n[[f.g]]\nh = \"\\u00e9\"\n");
}

} // namespace
} // namespace fuzz

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "usage: make_seeds FOLDER\n";
        return 2;
    }
    reflgen::set_warning_handler([](const reflgen::Error& /*warning*/) {});
    fuzz::write_seeds(argv[1]);
    fuzz::break_cycles();
}
