#pragma once

#include "model/declarations.hpp"
#include "scan/annotation_reader.hpp"
#include "scan/clang_errors.hpp"
#include "scan/known_types.hpp"
#include "scan/probes.hpp"
#include "scan/unit.hpp"

#include <string>
#include <unordered_map>

namespace reflgen::scan {

/// Turns Clang's types into nodes, and follows them into the classes and enums that they name.
/// type_reader.cpp classifies types, and declaration_reader.cpp and method_reader.cpp read what
/// they declare.
class TypeReader {
public:
    TypeReader(Unit& unit, AnnotationReader& annotations, ClangErrors& errors, Probes& probes,
               const source::FileList& project_files, model::ScannedHeader& scan)
        : m_unit(unit), m_annotations(annotations), m_errors(errors), m_probes(probes),
          m_project_files(project_files), m_scan(scan) {}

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
    void add_part(CXType part, model::TypeNode& node);
    bool has_errors_behind(CXCursor user, int depth);

    const model::TypeNode* read_base(CXType type);
    void read_class(CXType type, model::TypeNode& node);
    void read_enum(CXType type, model::TypeNode& node);
    model::TypeDecl& start_declaration(CXCursor declaration);
    void read_scopes(CXCursor declaration, model::TypeDecl& read);
    CXType dependent_base(CXType instance, CXCursor body, CXCursor base);
    void read_bases(CXType type, CXCursor body, model::TypeDecl& read);
    /// With no `owner`, the methods get no signatures.
    void read_members(CXCursor body, const CXType* owner, model::TypeDecl& read);
    void read_field(CXCursor field, bool wants_type, model::TypeDecl& read);

    void read_method(CXCursor method, const CXType* owner, model::TypeDecl& read);
    void read_signature(CXCursor method, CXType function, model::MethodDecl& read);
    model::PassedDecl read_passed(CXType type, model::MethodDecl& method);

    Unit& m_unit;
    AnnotationReader& m_annotations;
    ClangErrors& m_errors;
    Probes& m_probes;
    const source::FileList& m_project_files;
    model::ScannedHeader& m_scan;
    Nodes m_nodes;
    /// Unannotated bases, of which traits are not asked.
    Nodes m_bases;
};

/// Chooses the proofs for a class. `project_files` are those whose macros it may use.
model::MemberCheck member_check_for(CXType type, const model::TypeDecl& read, Unit& unit,
                                    const source::FileList& project_files);

/// Finds the annotated declarations of the header, and the annotations that are attached to none.
void walk_header(Unit& unit, AnnotationReader& annotations, TypeReader& types,
                 model::ScannedHeader& header);

} // namespace reflgen::scan
