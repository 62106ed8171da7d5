#pragma once

#include "model/declarations.hpp"
#include "scan/annotation_reader.hpp"
#include "scan/clang_errors.hpp"
#include "scan/known_types.hpp"
#include "scan/probes.hpp"
#include "scan/unit.hpp"

#include <string>
#include <unordered_map>
#include <unordered_set>

namespace reflgen::scan {

/// Turns Clang's types into nodes, and follows them into the classes and enums that they name.
/// type_reader.cpp classifies types, and a file for each group of methods below reads what they
/// declare.
class TypeReader {
public:
    TypeReader(Unit& unit, AnnotationReader& annotations, ClangErrors& errors, Probes& probes,
               const source::FileList& project_files, model::ScannedHeader& scan, bool is_for_lock)
        : m_unit(unit), m_annotations(annotations), m_errors(errors), m_probes(probes),
          m_project_files(project_files), m_scan(scan), m_is_for_lock(is_for_lock) {}

    /// A node that waits for a probe is Broken in this pass.
    const model::TypeNode* read(CXType type);

    /// A template's annotations. Its members have no types.
    const model::TypeDecl* read_template(CXCursor definition);

    /// The type of a field or an alias. It is Broken if Clang had to guess any of it.
    const model::TypeNode* read_declared_type(CXCursor declaration, CXType type);

private:
    using Nodes = std::unordered_map<std::string, model::TypeNode*>;

    void classify(CXType type, model::TypeNode& node);
    void take_known(CXType type, const KnownType& known, model::TypeNode& node);
    void classify_by_traits(CXType type, model::TypeNode& node);
    /// Empty unless the user gives the type AdapterTraits.
    std::optional<CXType> adapter_answer(CXType type);
    void add_part(CXType part, model::TypeNode& node);
    /// The type with links in place of its raw pointers, as far as lists and maps' values hold
    /// them.
    const model::TypeNode* with_links(const model::TypeNode* type);
    bool has_errors_behind(CXCursor user, int depth);

    void take_adapted(CXType type, const KnownType& known, model::TypeNode& node);

    const model::TypeNode* read_base(CXType type);
    void read_class(CXType type, model::TypeNode& node);
    void read_enum(CXType type, model::TypeNode& node);
    model::TypeDecl& start_declaration(CXCursor declaration);
    void read_scopes(CXCursor declaration, model::TypeDecl& read);
    CXType dependent_base(CXType instance, CXCursor body, CXCursor base);
    void read_bases(CXType type, CXCursor body, model::TypeDecl& read);
    /// With no `owner`, the methods get no signatures.
    void read_members(CXCursor body, const CXType* owner, model::TypeDecl& read);
    void read_definition(CXType type, CXCursor body, model::TypeDecl& read);

    /// Reads the classes with no annotation that the type holds. Only what is saved needs that.
    const model::TypeNode* with_plain_classes(const model::TypeNode* type);
    void read_plain_class(CXType type, model::TypeNode& node);
    void read_plain_bases(model::TypeDecl& read);
    bool read_as_container(CXType type, model::TypeNode& node, model::TypeDecl& read);
    void ask_ahead(CXType type);

    /// With no `owner`, the fields get no types.
    void read_fields(const std::vector<CXCursor>& fields, const CXType* owner,
                     model::TypeDecl& read);
    void read_field(CXCursor field, const CXType* owner, model::TypeDecl& read);
    void read_anonymous(CXCursor field, const CXType* owner, model::TypeDecl& read);
    void leave_out(CXCursor field, model::TypeDecl& read);
    void read_adapter(CXType owner, model::MemberDecl& member);
    void add_aliases(CXCursor user, std::vector<model::AliasDecl>& aliases);

    void read_accessors(CXCursor body, model::TypeDecl& read);
    void take_getter(const model::MethodDecl& getter, model::MemberDecl& field);
    /// Whether the member only holds the value of a field that goes through methods.
    bool is_backing_field(CXCursor field, const model::Annotation& words);

    void read_method(CXCursor method, const CXType* owner, model::TypeDecl& read);
    void read_constructor(CXCursor constructor, model::TypeDecl& read);
    void read_signature(CXCursor method, CXType function, model::MethodDecl& read);
    model::PassedDecl read_passed(CXType type, model::MethodDecl& method);

    Unit& m_unit;
    AnnotationReader& m_annotations;
    ClangErrors& m_errors;
    Probes& m_probes;
    const source::FileList& m_project_files;
    model::ScannedHeader& m_scan;
    bool m_is_for_lock;
    Nodes m_nodes;
    /// The classes with no annotation whose members are not read yet.
    std::unordered_map<const model::TypeNode*, CXType> m_unread;
    /// What each raw pointer points at.
    std::unordered_map<const model::TypeNode*, CXType> m_pointees;
    std::unordered_set<std::string> m_asked_ahead;
    /// Unannotated bases, of which traits are not asked.
    Nodes m_bases;
};

/// Empty if the field has none. With `wants_text`, it has the values of the constants that it
/// names.
std::optional<std::string> initializer_of(CXCursor field, bool wants_text);

/// Chooses the proofs for a class. `project_files` are those whose macros it may use.
model::MemberCheck member_check_for(CXType type, const model::TypeDecl& read, Unit& unit,
                                    const source::FileList& project_files);

/// Finds the annotated declarations of the header, and the annotations that are attached to none.
void walk_header(Unit& unit, AnnotationReader& annotations, TypeReader& types,
                 model::ScannedHeader& header);

} // namespace reflgen::scan
