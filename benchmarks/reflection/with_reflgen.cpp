#include "reflection/contenders.hpp"
#include "resource/motor.hpp"

#include <reflgen/ref.hpp>
#include <reflgen/registry.hpp>

namespace bench {
namespace {

std::size_t find_types(const std::vector<std::string>& names, int rounds) {
    std::size_t sum = 0;
    for (int round = 0; round < rounds; ++round) {
        for (const std::string& name : names) {
            sum += reflgen::find_type(name)->name().size();
        }
    }
    return sum;
}

std::size_t find_fields(const std::vector<std::string>& names, int rounds) {
    const reflgen::Type& type = reflgen::type_of<sandbox::MotorComponentRes>();
    std::size_t sum = 0;
    for (int round = 0; round < rounds; ++round) {
        for (const std::string& name : names) {
            sum += type.find_field(name)->name().size();
        }
    }
    return sum;
}

std::size_t get_and_set(int rounds) {
    sandbox::MotorComponentRes motor;
    const reflgen::Field& field =
        *reflgen::type_of<sandbox::MotorComponentRes>().find_field("jump_height");
    const reflgen::Ref object{motor};
    for (int round = 0; round < rounds; ++round) {
        const float height = *object.field(field)->get<float>();
        if (!object.field(field)->set(height + 1)) {
            return 0;
        }
    }
    return static_cast<std::size_t>(motor.m_jump_height);
}

} // namespace

const Reflector reflgen_reflector{"reflgen", find_types, find_fields, get_and_set};

} // namespace bench
