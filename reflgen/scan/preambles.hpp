#pragma once

#include "scan/parser.hpp"

#include <map>
#include <mutex>

namespace reflgen::scan {

/// Precompiles the includes that several headers begin with. They form a tree, in which each
/// preamble continues its parent, and whose root is the forced includes.
class Preambles {
public:
    /// The files go into `folder`, which is made, and removed again. If `forced` has a path, the
    /// root is kept there, and if it has files too, it is ready.
    Preambles(Parser& parser, const std::vector<std::string>& headers, std::filesystem::path folder,
              Preamble& forced);
    Preambles(const Preambles&) = delete;
    Preambles& operator=(const Preambles&) = delete;
    ~Preambles();

    /// The longest for the header of this index, or null. Many threads may ask.
    const Preamble* find(std::size_t header);

private:
    struct Node {
        Node* parent = nullptr;
        std::string line;
        std::size_t users = 0;
        std::map<std::string, Node> children;

        std::once_flag once;
        Preamble own;
        /// Its own, or else the longest above it.
        const Preamble* best = nullptr;
        /// The longest that another may continue, and the lines that it lacks.
        const Preamble* base = nullptr;
        std::string pending_lines;
        bool has_errors = false;
    };

    void prepare(Node& node);
    bool precompile(Node& node, Preamble& preamble);

    Parser& m_parser;
    std::filesystem::path m_folder;
    Preamble& m_forced;
    source::FileList m_headers;
    Node m_root;
    std::vector<Node*> m_leaves;
};

} // namespace reflgen::scan
