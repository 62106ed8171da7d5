#include "editor/document/document.hpp"

#include "core/log.hpp"
#include "function/framework/objects.hpp"

#include <reflgen/json.hpp>

#include <random>

namespace sandbox {
namespace {

using MaybeInstance = std::optional<ObjectInstanceRes>;

/// The text of an object that is not there.
constexpr const char* absent = "null";

template <class T> reflgen::Result<Change> change_to(const T& value, const std::string& before) {
    return reflgen::json::write(value).and_then(
        [&](const std::string& after) { return Change::between(before, after); });
}

} // namespace

reflgen::Result<std::unique_ptr<Document>>
Document::open(AssetManager& assets, const std::string& url, const WorldSetup& set_up) {
    std::unique_ptr<Document> document(new Document(assets));
    World& world = document->m_world;
    world.set_editor_mode(true);
    set_up(world);
    reflgen::Result<WorldFiles> files = WorldFiles::read(assets, url);
    if (!files) {
        return files.error();
    }
    if (const LevelRes* level = files->level()) {
        document->m_file = LevelFile::open(assets, files->level_url(), *level);
        if (!document->m_file) {
            return document->m_file.error();
        }
        if (std::optional<LevelRes> recovered = document->m_file->recover()) {
            files->set_level(*std::move(recovered));
            document->m_history.mark_unsaved();
        }
    } else {
        document->m_file = files->level_of(world).error();
    }
    files->spawn_objects(world);
    // So that two people who add objects to one level do not give them the same ids.
    std::random_device entropy;
    world.set_id_seed(std::uniform_int_distribution<std::uint64_t>()(entropy));
    document->m_files = *std::move(files);
    document->m_settings = {from_glm(world.gravity()), document->m_files.character_name()};
    const reflgen::Result<std::string> settings = reflgen::json::write(document->m_settings);
    if (!settings) {
        return settings.error();
    }
    document->m_settings_text = *settings;
    return document;
}

GameObject Document::watch(const ObjectId& id) {
    const GameObject object = m_world.find_by_id(id);
    if (!object || m_texts.contains(id)) {
        return object;
    }
    const reflgen::Result<ObjectInstanceRes> instance = instance_of(object);
    const auto text = instance ? reflgen::json::write(*instance) : instance.error();
    if (!text) {
        log::error(object.name() + " cannot be edited: " + text.error().message());
        return {};
    }
    m_texts[id] = *text;
    return object;
}

reflgen::Result<Step> Document::step_for(const std::vector<ObjectEdit>& edits) const {
    const auto of_settings = m_file ? change_to(m_settings, m_settings_text) : m_file.error();
    if (!of_settings) {
        return of_settings.error();
    }
    Step step{{}, {}, *of_settings};
    for (const ObjectEdit& edit : edits) {
        const auto known = m_texts.find(edit.id);
        const bool is_new = known == m_texts.end() || known->second == absent;
        const auto change = change_to(edit.instance, is_new ? absent : known->second);
        if (!change) {
            return change.error();
        }
        if (!change->is_empty()) {
            step.objects.push_back(
                {edit.id, is_new ? edit.place : m_world.place_of(m_world.find_by_id(edit.id)),
                 *change});
        }
    }
    std::ranges::sort(step.objects, {}, &ObjectChange::place);
    return step;
}

/// A new step is applied just as redo would, so the two cannot differ.
reflgen::Result<void> Document::commit(std::string label, const std::vector<ObjectEdit>& edits,
                                       std::optional<DefinitionChange> of_definition) {
    if (of_definition && of_definition->before == of_definition->after) {
        of_definition.reset();
    }
    reflgen::Result<Step> step = step_for(edits);
    if (step && step->objects.empty() && step->of_settings.is_empty() && !of_definition) {
        return {};
    }
    if (step) {
        step->label = std::move(label);
        step->of_definition = std::move(of_definition);
    }
    reflgen::Result<void> done = step ? apply(*step, Direction::Forward) : step.error();
    if (done) {
        m_history.add(*std::move(step));
    } else {
        ObjectIds ids(edits.size());
        std::ranges::transform(edits, ids.begin(), &ObjectEdit::id);
        roll_back(ids);
    }
    return done;
}

reflgen::Result<void> Document::commit_live(std::string label, const ObjectIds& ids) {
    std::vector<ObjectEdit> edits;
    for (const ObjectId& id : ids) {
        if (const GameObject object = m_world.find_by_id(id)) {
            reflgen::Result<ObjectInstanceRes> instance = instance_of(object);
            if (!instance) {
                roll_back(ids);
                return instance.error();
            }
            edits.push_back({id, *std::move(instance)});
        }
    }
    return commit(std::move(label), edits);
}

void Document::changed_in_place(const ObjectIds& ids, std::string label) {
    if (m_unfinished && m_unfinished->objects != ids) {
        finish_edit();
    }
    m_unfinished = {std::move(label), ids};
}

void Document::finish_edit() {
    if (const std::optional<Unfinished> edit = std::exchange(m_unfinished, std::nullopt)) {
        if (const reflgen::Result<void> done = commit_live(edit->label, edit->objects); !done) {
            log::error(edit->label + ": " + done.error().message());
        }
    }
}

reflgen::Result<ObjectIds> Document::travel(Direction direction) {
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
    ObjectIds ids(step->objects.size());
    std::ranges::transform(step->objects, ids.begin(), &ObjectChange::id);
    return ids;
}

reflgen::Result<void> Document::apply(const Step& step, Direction direction) {
    const auto settings_text = step.of_settings.applied_to(m_settings_text, direction);
    const auto settings =
        settings_text ? read_own_text<LevelSettings>(*settings_text) : settings_text.error();
    if (!settings) {
        return settings.error();
    }
    std::unordered_map<ObjectId, std::string> texts;
    std::vector<ObjectEdit> edits;
    for (const auto& [id, place, change] : step.objects) {
        const auto text =
            change.applied_to(m_texts.contains(id) ? m_texts.at(id) : absent, direction);
        auto instance = text ? read_own_text<MaybeInstance>(*text) : text.error();
        if (!instance) {
            return instance.error();
        }
        texts[id] = *text;
        edits.push_back({id, *std::move(instance), place});
    }
    if (step.of_definition) {
        const auto& [url, before, after] = *step.of_definition;
        const bool is_forward = direction == Direction::Forward;
        if (auto changed =
                m_definitions.change(url, is_forward ? before : after, is_forward ? after : before);
            !changed) {
            return changed;
        }
    }
    for (auto& [id, text] : texts) {
        m_texts[id] = std::move(text);
    }
    put_in_world(edits);
    m_settings_text = *settings_text;
    m_settings = *settings;
    use_settings();
    m_has_new_steps = true;
    return {};
}

void Document::put_in_world(const std::vector<ObjectEdit>& edits) {
    std::vector<GameObject> deleted;
    for (const ObjectEdit& edit : edits) {
        if (!edit.instance) {
            deleted.push_back(m_world.find_by_id(edit.id));
        }
    }
    m_world.destroy(deleted);
    for (const auto& [id, instance, place] : edits) {
        if (const GameObject object = m_world.find_by_id(id); object && instance) {
            rebuild(object, *instance);
        } else if (instance) {
            m_world.set_place(spawn(m_world, *instance), place);
        }
    }
}

void Document::use_settings() {
    const std::string& character = m_settings.m_character_name;
    m_world.set_gravity(to_glm(m_settings.m_gravity));
    m_world.set_player(character.empty() ? GameObject() : m_world.find_object(character));
    m_files.set_character_name(character);
}

/// Drops what was changed in place since the last step.
void Document::roll_back(const ObjectIds& ids) {
    m_settings = *read_own_text<LevelSettings>(m_settings_text);
    for (const ObjectId& id : ids) {
        const GameObject object = m_world.find_by_id(id);
        if (object && m_texts.contains(id)) {
            if (const auto instance = read_own_text<ObjectInstanceRes>(m_texts.at(id))) {
                rebuild(object, *instance);
            }
        }
    }
}

template <class Use> auto Document::with_level(Use use) {
    const auto level = m_file ? m_files.level_of(m_world) : m_file.error();
    return level.and_then([&](const LevelRes& now) { return use(*m_file, now); });
}

reflgen::Result<SaveOutcome> Document::save(OnConflict on_conflict) {
    finish_edit();
    reflgen::Result<SaveOutcome> saved = with_level(
        [&](LevelFile& file, const LevelRes& level) { return file.save(level, on_conflict); });
    if (saved && saved->conflict.empty()) {
        m_history.mark_saved();
    }
    return saved;
}

reflgen::Result<void> Document::save_copy(const std::string& url) {
    finish_edit();
    return with_level(
        [&](const LevelFile& file, const LevelRes& level) { return file.save_copy(level, url); });
}

void Document::autosave() {
    if (!m_file || m_unfinished || !std::exchange(m_has_new_steps, false)) {
        return;
    }
    if (!is_dirty()) {
        m_file->drop_autosave();
    } else if (const auto saved = write_autosave(); !saved) {
        log::warn("a crash would lose the unsaved edits: " + saved.error().message());
    }
}

reflgen::Result<std::filesystem::path> Document::write_autosave() {
    return with_level(std::mem_fn(&LevelFile::autosave));
}

void Document::drop_autosave() {
    m_has_new_steps = true;
    if (m_file) {
        m_file->drop_autosave();
    }
}

} // namespace sandbox
