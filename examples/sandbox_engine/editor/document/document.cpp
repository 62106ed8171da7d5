#include "editor/document/document.hpp"

#include "core/log.hpp"
#include "editor/document/names.hpp"
#include "editor/document/overrides.hpp"
#include "function/framework/objects.hpp"
#include "function/transform/transform_component.hpp"

#include <reflgen/json.hpp>
#include <reflgen/registry.hpp>

namespace sandbox {
namespace {

/// Empty for an object that is deleted.
using MaybeInstance = std::optional<ObjectInstanceRes>;

/// Attached to an entity, so that a click finds its id.
struct IdOfObject {
    ObjectId id = ObjectId::None;
};

/// The definition's transform keeps its scale and rotation.
reflgen::Ptr<Component> transform_at(const ObjectDefinitionRes* definition,
                                     const Vector3& position) {
    auto placed = reflgen::make_ptr<TransformComponent>();
    for (const reflgen::Ptr<Component>& component : components_of(definition)) {
        if (const auto* given = component.as<TransformComponent>()) {
            *placed = *given;
        }
    }
    placed->m_transform.m_position = position;
    return placed;
}

} // namespace

reflgen::Result<std::unique_ptr<Document>>
Document::open(AssetManager& assets, const std::string& url, const WorldSetup& set_up) {
    std::unique_ptr<Document> document(new Document(assets));
    document->m_world.set_editor_mode(true);
    set_up(document->m_world);
    reflgen::Result<WorldFiles> files = WorldFiles::read(assets, url);
    if (!files) {
        return files.error();
    }
    if (const LevelRes* level = files->level()) {
        reflgen::Result<LevelFile> file = LevelFile::open(assets, files->level_url(), *level);
        if (!file) {
            return file.error();
        }
        if (std::optional<LevelRes> recovered = file->recover()) {
            files->set_level(*std::move(recovered));
            document->m_history.mark_unsaved();
        }
        document->m_file = *std::move(file);
    }
    files->spawn_objects(document->m_world);
    document->m_files = *std::move(files);
    document->m_settings = {from_glm(document->m_world.gravity()),
                            document->m_files.character_name()};
    const reflgen::Result<std::string> settings = reflgen::json::write(document->m_settings);
    if (!settings) {
        return settings.error();
    }
    document->m_settings_text = *settings;
    return document;
}

ObjectId Document::id_of(GameObject object) {
    if (!object) {
        return ObjectId::None;
    }
    if (const auto* known = m_world.entities().find<IdOfObject>(object.entity())) {
        return known->id;
    }
    const reflgen::Result<ObjectInstanceRes> instance = instance_of(object);
    const auto text = instance ? reflgen::json::write(*instance) : instance.error();
    if (!text) {
        log::error(object.name() + " cannot be edited: " + text.error().message());
        return ObjectId::None;
    }
    const ObjectId id{++m_last_id};
    m_world.entities().add<IdOfObject>(object.entity()).id = id;
    m_tracked[id] = {object, *text};
    return id;
}

GameObject Document::find(ObjectId id) const {
    const auto found = m_tracked.find(id);
    return found != m_tracked.end() ? found->second.object : GameObject();
}

reflgen::Result<ObjectId> Document::create(const std::string& definition_url,
                                           const Vector3& position) {
    finish_edit();
    const ObjectDefinitionRes* definition = load_definition(m_world.assets(), definition_url);
    if (definition == nullptr && !definition_url.empty()) {
        return reflgen::Error(definition_url + ": the definition is missing or broken");
    }
    ObjectInstanceRes instance{name_for_definition(definition_url), definition_url, {}};
    instance.m_instanced_components.push_back(transform_at(definition, position));
    return insert(std::move(instance), m_world.objects().size());
}

reflgen::Result<ObjectId> Document::duplicate(ObjectId id) {
    reflgen::Result<ObjectInstanceRes> instance = begin_edit(id);
    return instance ? insert(*std::move(instance), m_world.place_of(find(id)) + 1)
                    : instance.error();
}

reflgen::Result<void> Document::rename(ObjectId id, const std::string& name) {
    reflgen::Result<ObjectInstanceRes> instance = begin_edit(id);
    if (!instance) {
        return instance.error();
    }
    if (name.empty()) {
        return reflgen::Error("an object's name cannot be empty");
    }
    if (find(id) == m_world.player()) {
        m_settings.m_character_name = name;
    }
    const Step step = step_on(id, "Rename " + std::exchange(instance->m_name, name));
    return commit(step, *std::move(instance));
}

reflgen::Result<void> Document::destroy(ObjectId id) {
    const reflgen::Result<ObjectInstanceRes> instance = begin_edit(id);
    return instance ? commit(step_on(id, "Delete " + instance->m_name), std::nullopt)
                    : instance.error();
}

reflgen::Result<void> Document::add_component(ObjectId id, const std::string& type_name) {
    return edit_live(id, "Add " + type_name, [&](GameObject object) -> reflgen::Result<void> {
        const reflgen::Type* type = reflgen::find_type(type_name);
        if (type == nullptr) {
            return reflgen::Error("no component is called \"" + type_name + '"');
        }
        const reflgen::Result<reflgen::Object> fresh = type->create();
        const auto added = fresh ? sandbox::add_component(object, fresh->ref()) : fresh.error();
        return added ? reflgen::Result<void>() : added.error();
    });
}

reflgen::Result<void> Document::remove_component(ObjectId id, const std::string& type_name) {
    return edit_live(id, "Remove " + type_name, [&](GameObject object) {
        return sandbox::remove_component(object, type_name);
    });
}

reflgen::Result<void> Document::revert_component(ObjectId id, const std::string& type_name) {
    reflgen::Result<ObjectInstanceRes> instance = begin_edit(id);
    const reflgen::Result<void> reverted =
        instance ? revert_to_definition(m_world.assets(), *instance, type_name) : instance.error();
    return reverted ? commit(step_on(id, "Revert " + type_name), *std::move(instance)) : reverted;
}

void Document::changed_in_place(ObjectId id, std::string label) {
    if (m_unfinished && m_unfinished->object != id) {
        finish_edit();
    }
    m_unfinished = Step{std::move(label), id};
}

void Document::finish_edit() {
    if (const std::optional<Step> edit = std::exchange(m_unfinished, std::nullopt)) {
        if (const reflgen::Result<void> done = commit_live(edit->object, edit->label); !done) {
            log::error(edit->label + ": " + done.error().message());
        }
    }
}

reflgen::Result<ObjectId> Document::travel(Direction direction) {
    finish_edit();
    const std::string verb = direction == Direction::Forward ? "redo" : "undo";
    const Step* step = m_history.next(direction);
    if (step == nullptr) {
        return reflgen::Error("there is nothing to " + verb);
    }
    if (const reflgen::Result<void> applied = apply(*step, direction); !applied) {
        // The position would be in a text that the user has never seen.
        const reflgen::Error fault(applied.error().code(), applied.error().cause(),
                                   applied.error().path());
        return reflgen::Error("cannot " + verb + " \"" + step->label +
                              "\", which no longer applies: " + fault.message());
    }
    m_history.advance(direction);
    return step->object;
}

reflgen::Result<SaveOutcome> Document::save(OnConflict on_conflict) {
    finish_edit();
    const reflgen::Result<LevelRes> level = m_files.level_of(m_world);
    if (!level || !m_file) {
        return level.error();
    }
    reflgen::Result<SaveOutcome> saved = m_file->save(*level, on_conflict);
    if (saved && saved->conflict.empty()) {
        m_history.mark_saved();
    }
    return saved;
}

void Document::autosave() {
    if (!m_file || m_unfinished || !std::exchange(m_has_new_steps, false)) {
        return;
    }
    if (!is_dirty()) {
        m_file->drop_autosave();
        return;
    }
    if (const auto saved = write_autosave(); !saved) {
        log::warn("a crash would lose the unsaved edits: " + saved.error().message());
    }
}

reflgen::Result<std::filesystem::path> Document::write_autosave() {
    const reflgen::Result<LevelRes> level = m_files.level_of(m_world);
    return level && m_file ? m_file->autosave(*level) : level.error();
}

void Document::drop_autosave() {
    m_has_new_steps = true;
    if (m_file) {
        m_file->drop_autosave();
    }
}

Step Document::step_on(ObjectId id, std::string label) const {
    return {std::move(label), id, m_world.place_of(find(id))};
}

reflgen::Result<ObjectInstanceRes> Document::begin_edit(ObjectId id) {
    finish_edit();
    const GameObject object = find(id);
    return object ? instance_of(object) : reflgen::Error("the object is gone");
}

reflgen::Result<void> Document::edit_live(ObjectId id, const std::string& label,
                                          const LiveEdit& edit) {
    finish_edit();
    const reflgen::Result<void> edited =
        find(id) ? edit(find(id)) : reflgen::Error("the object is gone");
    return edited ? commit_live(id, label) : edited;
}

reflgen::Result<ObjectId> Document::insert(ObjectInstanceRes instance, std::size_t place) {
    instance.m_name = unused_name(m_world, instance.m_name);
    const ObjectId id{++m_last_id};
    m_tracked[id].text = "null";
    const Step step{"Create " + instance.m_name, id, place};
    const reflgen::Result<void> done = commit(step, std::move(instance));
    return done ? reflgen::Result<ObjectId>(id) : done.error();
}

reflgen::Result<void> Document::commit_live(ObjectId id, const std::string& label) {
    if (!find(id)) {
        return commit({label}, std::nullopt);
    }
    reflgen::Result<ObjectInstanceRes> instance = instance_of(find(id));
    if (!instance) {
        roll_back(id);
        return instance.error();
    }
    return commit(step_on(id, label), *std::move(instance));
}

/// A new step is applied just as redo would, so the two cannot differ.
reflgen::Result<void> Document::commit(Step step, const MaybeInstance& instance) {
    const auto change_to = [](const auto& value, const std::string& before) {
        const reflgen::Result<std::string> after = reflgen::json::write(value);
        return after ? Change::between(before, *after) : after.error();
    };
    const auto of_settings = change_to(m_settings, m_settings_text);
    const auto of_object = step.object != ObjectId::None
                               ? change_to(instance, m_tracked.at(step.object).text)
                               : Change();
    reflgen::Result<void> done;
    if (!m_files.has_level()) {
        done = m_files.level_of(m_world).error();
    } else if (!of_settings || !of_object) {
        done = of_settings ? of_object.error() : of_settings.error();
    } else if (!of_settings->is_empty() || !of_object->is_empty()) {
        step.of_object = *of_object;
        step.of_settings = *of_settings;
        done = apply(step, Direction::Forward);
        if (done) {
            m_history.add(step);
        }
    }
    if (!done) {
        roll_back(step.object);
    }
    return done;
}

reflgen::Result<void> Document::apply(const Step& step, Direction direction) {
    const auto settings_text = step.of_settings.applied_to(m_settings_text, direction);
    const auto settings =
        settings_text ? read_own_text<LevelSettings>(*settings_text) : settings_text.error();
    if (!settings) {
        return settings.error();
    }
    if (!step.of_object.is_empty()) {
        Tracked& tracked = m_tracked.at(step.object);
        const auto text = step.of_object.applied_to(tracked.text, direction);
        const auto instance = text ? read_own_text<MaybeInstance>(*text) : text.error();
        if (!instance) {
            return instance.error();
        }
        tracked.text = *text;
        respawn(step.object, *instance, step.place);
    }
    if (!step.of_settings.is_empty()) {
        m_settings_text = *settings_text;
        m_settings = *settings;
        use_settings();
    }
    m_has_new_steps = true;
    return {};
}

void Document::respawn(ObjectId id, const MaybeInstance& instance, std::size_t place) {
    Tracked& tracked = m_tracked.at(id);
    const std::string character = m_files.character_name();
    const bool concerns_player =
        tracked.object.name() == character || (instance && instance->m_name == character);
    m_world.destroy(std::exchange(tracked.object, {}));
    if (instance) {
        tracked.object = spawn(m_world, *instance);
    }
    if (tracked.object) {
        m_world.set_place(tracked.object, place);
        m_world.entities().add<IdOfObject>(tracked.object.entity()).id = id;
    }
    if (concerns_player && !character.empty()) {
        m_world.set_player(m_world.find_object(character));
    }
}

void Document::use_settings() {
    const std::string& character = m_settings.m_character_name;
    m_world.set_gravity(to_glm(m_settings.m_gravity));
    m_world.set_player(character.empty() ? GameObject() : m_world.find_object(character));
    m_files.set_character_name(character);
}

/// Drops what was changed in place since the last step.
void Document::roll_back(ObjectId id) {
    m_settings = *read_own_text<LevelSettings>(m_settings_text);
    if (const GameObject object = find(id)) {
        if (const auto instance = read_own_text<MaybeInstance>(m_tracked.at(id).text)) {
            respawn(id, *instance, m_world.place_of(object));
        }
    }
}

} // namespace sandbox
