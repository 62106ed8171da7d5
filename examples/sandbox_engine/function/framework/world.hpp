#pragma once

#include "core/math.hpp"
#include "function/ecs/entities.hpp"
#include "function/framework/game_object.hpp"
#include "function/framework/level.hpp"
#include "platform/input.hpp"
#include "resource/asset_manager.hpp"
#include "resource/render_snapshot.hpp"

#include <array>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <span>
#include <typeindex>
#include <unordered_map>
#include <vector>

namespace sandbox {

/// The parts of a frame, in order. Within one, systems run in the order that they were added.
enum class TickGroup {
    /// The network is read, and controllers steer their pawns.
    Input,
    /// Objects tick here, but for those whose class has `tick.Group:"PostPhysics"`.
    PrePhysics,
    Physics,
    /// Begins by publishing the transforms.
    PostPhysics,
    /// Fills the snapshot, and changes nothing else.
    Present,
};

struct System {
    TickGroup group;
    std::function<void(World& world, float seconds)> run;
    bool runs_in_editor = false;
};

/// The objects that are in play, and the systems that move them.
class World {
public:
    explicit World(AssetManager& assets) : m_assets(assets) {}
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World() = default;

    [[nodiscard]] AssetManager& assets() const { return m_assets; }
    Entities& entities() { return m_entities; }
    [[nodiscard]] const Input& input() const { return m_input; }
    Input& input() { return m_input; }

    /// In editor mode the world stands still, but for what is marked to run in it.
    [[nodiscard]] bool is_editor_mode() const { return m_is_editor_mode; }
    void set_editor_mode(bool is_on) { m_is_editor_mode = is_on; }

    /// False on a client, whose world follows the server's.
    [[nodiscard]] bool has_authority() const { return m_has_authority; }
    void set_authority(bool has_authority) { m_has_authority = has_authority; }

    /// See begin_play(World&).
    [[nodiscard]] bool has_begun_play() const { return m_has_begun_play; }
    void set_begun_play(bool has_begun) { m_has_begun_play = has_begun; }

    Level& persistent_level() { return m_levels.front(); }
    Level& transient_level() { return m_transient_level; }
    /// The persistent one, and then those that stream.
    std::list<Level>& levels() { return m_levels; }

    [[nodiscard]] glm::vec3 gravity() const { return m_gravity; }
    void set_gravity(const glm::vec3& gravity) { m_gravity = gravity; }

    /// The local player's pawn, which the camera follows. It tests false if there is none.
    [[nodiscard]] GameObject player() const { return m_player; }
    void set_player(GameObject player) { m_player = player; }

    /// The world's one T, such as its physics, which is made at first use. It outlives all
    /// entities.
    template <class T> T& service() {
        std::shared_ptr<void>& service = m_services[typeid(T)];
        if (!service) {
            service = std::make_shared<T>();
        }
        return *static_cast<T*>(service.get());
    }

    /// An object with no components. With no owner, it is the persistent level's. It gets a new id
    /// if it is given none, or one that is taken.
    GameObject create_object(std::string name, const Level* owner = nullptr, ObjectId id = {});
    /// Its children go with it. That happens at the end of the tick group that asks for it, or else
    /// at once.
    void destroy(GameObject object) { destroy(std::span(&object, 1)); }
    void destroy(std::span<const GameObject> objects);
    /// The listener is called just before each object is destroyed.
    void on_destroy(std::function<void(GameObject)> listener);
    /// In the order that they were created, which is their order in a saved level.
    [[nodiscard]] const std::vector<GameObject>& objects() const { return m_objects; }
    /// Its index in `objects`, or their count if it is not among them.
    [[nodiscard]] std::size_t place_of(GameObject object) const;
    /// Moves it there in `objects`, or to their end if they are fewer.
    void set_place(GameObject object, std::size_t place);
    /// The first of this name.
    [[nodiscard]] GameObject find_object(std::string_view name) const;
    [[nodiscard]] GameObject find_by_id(const ObjectId& id) const;

    /// One that no object has.
    ObjectId new_id();
    /// What the next is made from.
    [[nodiscard]] std::uint64_t id_seed() const { return m_id_seed; }
    void set_id_seed(std::uint64_t seed) { m_id_seed = seed; }

    /// Not while the world ticks.
    void add_system(System system);

    /// Runs the groups before Present.
    void tick(float seconds, const InputState& input);
    /// Runs Present.
    void present(RenderSnapshot& snapshot);
    /// For the systems of Present.
    [[nodiscard]] RenderSnapshot& snapshot() const { return *m_snapshot; }

private:
    void run(TickGroup group, float seconds);
    void doom(GameObject object);
    void destroy_doomed();

    AssetManager& m_assets;
    std::map<std::type_index, std::shared_ptr<void>> m_services;
    std::list<Level> m_levels{Level()};
    Level m_transient_level;
    Entities m_entities;
    std::vector<GameObject> m_objects;
    std::unordered_map<ObjectId, GameObject> m_by_id;
    std::uint64_t m_id_seed = 0;
    std::uint64_t m_last_serial = 0;
    std::vector<GameObject> m_doomed;
    std::vector<System> m_systems;
    std::vector<std::function<void(GameObject)>> m_destroy_listeners;
    Input m_input;
    glm::vec3 m_gravity{0, 0, -9.8F};
    GameObject m_player;
    RenderSnapshot* m_snapshot = nullptr;
    bool m_is_editor_mode = false;
    bool m_has_authority = true;
    bool m_has_begun_play = false;
    bool m_is_ticking = false;
};

/// A module is one function that adds a feature's systems. Its components need no list: each class
/// that derives from Component is found by reflection.
using Module = void (*)(World& world);

/// Gives a new world its modules and scripts.
using WorldSetup = std::function<void(World& world)>;

} // namespace sandbox
