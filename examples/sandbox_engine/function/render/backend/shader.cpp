#include "function/render/backend/shader.hpp"

#include <spirv_cross_c.h>

#include <fstream>
#include <memory>
#include <span>
#include <stdexcept>

namespace sandbox::render {
namespace {

std::vector<std::uint32_t> read_words(const std::filesystem::path& file) {
    std::error_code failure;
    const std::uintmax_t size = std::filesystem::file_size(file, failure);
    std::vector<std::uint32_t> words(failure ? 0 : size / 4);
    std::ifstream stream(file, std::ios::binary);
    if (failure || !stream.read(reinterpret_cast<char*>(words.data()), std::ssize(words) * 4)) {
        throw std::runtime_error(
            "cannot read it; build the target sandbox_shaders, or install again");
    }
    return words;
}

VertexInput describe_input(spvc_compiler compiler, const spvc_reflected_resource& resource) {
    const std::string name = spvc_compiler_get_name(compiler, resource.id);
    if (name.empty()) {
        throw std::runtime_error("an input has no name; compile it without -O, or with -g");
    }
    const auto* type = spvc_compiler_get_type_handle(compiler, resource.type_id);
    const spvc_basetype base = spvc_type_get_basetype(type);
    VertexInput input{name,
                      spvc_compiler_get_decoration(compiler, resource.id, SpvDecorationLocation),
                      VertexInput::Scalar::Float, spvc_type_get_vector_size(type)};
    if (base == SPVC_BASETYPE_INT32) {
        input.scalar = VertexInput::Scalar::Int;
    } else if (base == SPVC_BASETYPE_UINT32) {
        input.scalar = VertexInput::Scalar::Uint;
    }
    if ((input.scalar == VertexInput::Scalar::Float && base != SPVC_BASETYPE_FP32) ||
        spvc_type_get_columns(type) != 1 || spvc_type_get_num_array_dimensions(type) != 0) {
        throw std::runtime_error("the input '" + name +
                                 "' is no float, int, uint or vector of them");
    }
    return input;
}

std::vector<VertexInput> reflect_inputs(std::span<const std::uint32_t> words) {
    spvc_context context = nullptr;
    if (spvc_context_create(&context) != SPVC_SUCCESS) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<spvc_context_s, void (*)(spvc_context)> owner(context,
                                                                        spvc_context_destroy);
    const auto check = [&](spvc_result result) {
        if (result != SPVC_SUCCESS) {
            throw std::runtime_error(spvc_context_get_last_error_string(context));
        }
    };
    spvc_parsed_ir parsed = nullptr;
    check(spvc_context_parse_spirv(context, words.data(), words.size(), &parsed));
    spvc_compiler compiler = nullptr;
    check(spvc_context_create_compiler(context, SPVC_BACKEND_NONE, parsed,
                                       SPVC_CAPTURE_MODE_TAKE_OWNERSHIP, &compiler));
    if (spvc_compiler_get_execution_model(compiler) != SpvExecutionModelVertex) {
        return {};
    }
    spvc_resources resources = nullptr;
    check(spvc_compiler_create_shader_resources(compiler, &resources));
    const spvc_reflected_resource* first = nullptr;
    std::size_t count = 0;
    check(spvc_resources_get_resource_list_for_type(resources, SPVC_RESOURCE_TYPE_STAGE_INPUT,
                                                    &first, &count));
    std::vector<VertexInput> inputs;
    for (const spvc_reflected_resource& resource : std::span(first, count)) {
        inputs.push_back(describe_input(compiler, resource));
    }
    return inputs;
}

} // namespace

Shader::Shader(const Device& device, const std::filesystem::path& file) {
    try {
        const std::vector<std::uint32_t> words = read_words(file);
        m_inputs = reflect_inputs(words);
        m_module =
            device->createShaderModule({.codeSize = words.size() * 4, .pCode = words.data()});
    } catch (const std::runtime_error& error) {
        throw std::runtime_error("shader " + file.string() + ": " + error.what());
    }
}

} // namespace sandbox::render
