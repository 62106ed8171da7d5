// Saves or loads values of the types that it is linked with.
//   side JOBS.json: each job has a "type" and a "file", and to save, a "value".
// It prints, for each job, an "error", or else the "value" and the number of "warnings".
#include <reflgen/binary.hpp>
#include <reflgen/file.hpp>
#include <reflgen/format.hpp>
#include <reflgen/json.hpp>
#include <reflgen/object.hpp>
#include <reflgen/registry.hpp>
#include <reflgen/value.hpp>

#include <fstream>
#include <iostream>

namespace {

using reflgen::Result;
using reflgen::Value;
namespace binary = reflgen::binary;
namespace json = reflgen::json;

Result<void> save(const Value& value, reflgen::Ref object, const std::string& file,
                  const reflgen::ReadOptions& options) {
    if (Result<void> filled = json::read_into(*json::write(value), object, options); !filled) {
        return filled;
    }
    // reflgen::save would flush each of thousands of files to the disk.
    std::string bytes;
    Result<void> written;
    if (const reflgen::Format* format = reflgen::formats::find(file)) {
        written = reflgen::formats::write_into(*format, object, bytes, {});
    } else {
        written = file.ends_with(".json") ? json::write_into(object, bytes)
                                          : binary::write_into(object, bytes);
    }
    std::ofstream(file, std::ios::binary) << bytes;
    return written;
}

Value run(const Value& job) {
    const std::string& file = *job.find("file")->as_string();
    reflgen::Object object = *reflgen::find_type(*job.find("type")->as_string())->create();
    std::vector<reflgen::Error> warnings;
    const Value* value = job.find("value");
    const Result<void> done = value != nullptr
                                  ? save(*value, object.ref(), file, {.warnings = &warnings})
                                  : reflgen::load_into(file, object.ref(), {.warnings = &warnings});
    Value outcome;
    if (done) {
        outcome.set("value", *json::read<Value>(*json::write(object.ref())));
        outcome.set("warnings", warnings.size());
    } else {
        outcome.set("error", done.error().message());
    }
    return outcome;
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        return 2;
    }
    const Value jobs = *json::load<Value>(argv[1]);
    Value::Array outcomes;
    for (const Value& job : *jobs.as_array()) {
        outcomes.push_back(run(job));
    }
    std::cout << *json::write(Value(std::move(outcomes)), {.replace_invalid_utf8 = true});
}
