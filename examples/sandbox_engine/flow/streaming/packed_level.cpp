#include "flow/streaming/packed_level.hpp"

#include "function/animation/animation_component.hpp"
#include "function/animation/blend.hpp"
#include "function/framework/object_ids.hpp"
#include "function/framework/objects.hpp"
#include "function/mesh/mesh_component.hpp"
#include "resource/level.hpp"
#include "resource/material_asset.hpp"
#include "resource/mesh_asset.hpp"

#include <reflgen/binary.hpp>

namespace sandbox {
namespace {

constexpr std::size_t objects_in_a_pack = 50;

void preload_meshes(AssetManager& assets, const MeshComponentRes& meshes, bool decodes_textures) {
    for (const SubMeshRes& sub_mesh : meshes.m_sub_meshes) {
        const bool is_there = !sub_mesh.m_obj_file_ref.empty() &&
                              !load_mesh(assets, sub_mesh.m_obj_file_ref).is_stand_in;
        check_material(assets, sub_mesh.m_material);
        if (is_there && decodes_textures) {
            load_material(assets, sub_mesh.m_material);
        }
    }
}

void preload(AssetManager& assets, std::span<const reflgen::Ptr<Component>> components,
             bool decodes_textures) {
    for (const reflgen::Ptr<Component>& component : components) {
        if (const auto* drawn = component.as<MeshComponent>()) {
            preload_meshes(assets, drawn->m_mesh_res, decodes_textures);
        } else if (const auto* animated = component.as<AnimationComponent>()) {
            preload_animation(assets, animated->m_animation_res);
        }
    }
}

} // namespace

reflgen::Result<PackedLevel> PackedLevel::read(AssetManager& assets, const std::string& url,
                                               bool decodes_textures,
                                               const std::function<bool()>& is_abandoned) {
    LevelRes level;
    if (const reflgen::Result<void> read = assets.read(url, reflgen::Ref{level}); !read) {
        return read.error();
    }
    give_ids(level, url);
    PackedLevel packed;
    std::vector<ObjectInstanceRes> pack;
    for (ObjectInstanceRes& instance : level.m_objects) {
        if (is_abandoned()) {
            return reflgen::Error(url + ": it is no longer wanted");
        }
        preload(assets, instance.m_instanced_components, decodes_textures);
        preload(assets, components_of(load_definition(assets, instance.m_definition)),
                decodes_textures);
        const bool is_last = &instance == &level.m_objects.back();
        packed.m_ids.push_back(instance.m_id);
        pack.push_back(std::move(instance));
        if (pack.size() == objects_in_a_pack || is_last) {
            const auto written = reflgen::binary::write_into(pack, packed.m_packs.emplace_back());
            if (!written) {
                return reflgen::Error(url + ": " + written.error().message());
            }
            pack.clear();
        }
    }
    return packed;
}

reflgen::Result<std::vector<ObjectInstanceRes>> PackedLevel::take(std::size_t most) {
    std::vector<reflgen::Error> seen_at_reading;
    auto pack = reflgen::binary::read<std::vector<ObjectInstanceRes>>(
        m_packs.front(), {.warnings = &seen_at_reading});
    if (!pack) {
        return pack;
    }
    pack->erase(pack->begin(), pack->begin() + static_cast<std::ptrdiff_t>(m_taken));
    if (pack->size() > most) {
        pack->resize(most);
        m_taken += most;
    } else {
        m_packs.pop_front();
        m_taken = 0;
    }
    return pack;
}

} // namespace sandbox
