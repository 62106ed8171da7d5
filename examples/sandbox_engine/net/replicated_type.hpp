#pragma once

#include "net/game_schema.hpp"

namespace sandbox::net {

/// Finds and writes the changes to the replicated fields of one type of component.
class ReplicatedType {
public:
    /// The bytes of each replicated field. Unlike a copy, they outlast a script's reload.
    using Snapshot = std::vector<std::string>;

    /// The types must outlast it.
    ReplicatedType(const GameTypes& types, TypeNumber number);

    [[nodiscard]] TypeNumber number() const { return m_number; }
    [[nodiscard]] bool has_fields() const { return !m_fields.empty(); }

    [[nodiscard]] Snapshot snapshot_of(reflgen::Ref component) const;
    /// A message with the fields that differ from the snapshot, which then has them too. Empty if
    /// none does.
    [[nodiscard]] std::string write_changes(reflgen::Ref component, Snapshot& snapshot) const;
    [[nodiscard]] std::string write_replicated(reflgen::Ref component) const;
    [[nodiscard]] std::string write_saved(reflgen::Ref component) const;

private:
    /// A part of the component's memory.
    struct Run {
        std::size_t offset;
        std::size_t size;
    };

    struct WatchedField {
        const reflgen::Field* field;
        /// All of a field that holds only numbers. Any other must be written to be compared.
        std::vector<Run> runs{};
    };

    static bool add_runs(reflgen::Ref component, reflgen::Ref part, std::vector<Run>& runs);
    /// Brings the bytes up to date, and returns whether they were not.
    bool refresh(const WatchedField& watched, reflgen::Ref component, std::string& bytes) const;
    [[nodiscard]] std::string write_only(reflgen::Ref component,
                                         const std::vector<const reflgen::Field*>& fields) const;
    [[nodiscard]] std::string write(reflgen::Ref component, reflgen::FieldFilter filter) const;

    const reflgen::binary::MessageWriter* m_writer;
    TypeNumber m_number;
    std::vector<WatchedField> m_fields;
};

} // namespace sandbox::net
