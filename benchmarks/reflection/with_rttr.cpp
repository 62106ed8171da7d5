// This is C++17, since Clang rejects RTTR's headers in C++20. So it has its own copies of the
// types.
#include "reflection/contenders.hpp"

#include <rttr/registration>

namespace bench {
namespace {

struct Vector3 {};
struct LevelRes {};
struct TransformComponent {};

struct MotorComponentRes {
    float m_move_speed = 0;
    float m_jump_height = 0;
    float m_max_move_speed_ratio = 0;
    float m_max_sprint_speed_ratio = 0;
    float m_move_acceleration = 0;
    float m_sprint_acceleration = 0;
};

const bool is_registered = [] {
    using rttr::registration;
    const registration::class_<Vector3> vector("Vector3");
    const registration::class_<LevelRes> level("LevelRes");
    const registration::class_<TransformComponent> transform("TransformComponent");
    registration::class_<MotorComponentRes>("MotorComponentRes")
        .property("move_speed", &MotorComponentRes::m_move_speed)
        .property("jump_height", &MotorComponentRes::m_jump_height)
        .property("max_move_speed_ratio", &MotorComponentRes::m_max_move_speed_ratio)
        .property("max_sprint_speed_ratio", &MotorComponentRes::m_max_sprint_speed_ratio)
        .property("move_acceleration", &MotorComponentRes::m_move_acceleration)
        .property("sprint_acceleration", &MotorComponentRes::m_sprint_acceleration);
    return true;
}();

std::size_t find_types(const std::vector<std::string>& names, int rounds) {
    std::size_t sum = 0;
    for (int round = 0; is_registered && round < rounds; ++round) {
        for (const std::string& name : names) {
            sum += rttr::type::get_by_name(name).get_name().size();
        }
    }
    return sum;
}

std::size_t find_fields(const std::vector<std::string>& names, int rounds) {
    const rttr::type type = rttr::type::get<MotorComponentRes>();
    std::size_t sum = 0;
    for (int round = 0; round < rounds; ++round) {
        for (const std::string& name : names) {
            sum += type.get_property(name).get_name().size();
        }
    }
    return sum;
}

std::size_t get_and_set(int rounds) {
    MotorComponentRes motor;
    const rttr::property field = rttr::type::get<MotorComponentRes>().get_property("jump_height");
    const rttr::instance object(motor);
    for (int round = 0; round < rounds; ++round) {
        const float height = field.get_value(object).get_value<float>();
        if (!field.set_value(object, height + 1)) {
            return 0;
        }
    }
    return static_cast<std::size_t>(motor.m_jump_height);
}

} // namespace

const Reflector rttr_reflector{"RTTR", find_types, find_fields, get_and_set};

} // namespace bench
