#include "scan/preambles.hpp"

#include "scan/clang_errors.hpp"
#include "source/leading_includes.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace reflgen::scan {
namespace {

/// With more in a chain, Clang merges their look-up tables, and then crashes reading them.
constexpr int longest_chain = 4;

/// Clang does not precompile the stack of `#pragma push_macro`.
bool leaves_macro_pushed(Unit& unit, Parser& parser) {
    return std::ranges::any_of(parser.users_files_in(unit), [](const source::File* file) {
        const auto count = [&](std::string_view pragma) {
            return std::ranges::count_if(file->directives, [&](const source::Directive& directive) {
                return std::ranges::count(directive.operands, pragma) > 0;
            });
        };
        return count("push_macro") > count("pop_macro");
    });
}

} // namespace

Preambles::Preambles(Parser& parser, const std::vector<std::string>& headers,
                     std::filesystem::path folder, Preamble& forced)
    : m_parser(parser), m_folder(std::move(folder)), m_forced(forced),
      m_leaves(headers.size(), &m_root) {
    const Toolchain& toolchain = parser.toolchain();
    m_root.line = toolchain.forced_includes;
    m_root.users = headers.size();
    for (const std::string& header : headers) {
        m_headers.push_back(&parser.files().read(header));
    }
    if (headers.size() < 2) {
        return;
    }
    std::filesystem::create_directories(m_folder);
    const auto lines = source::leading_includes(m_headers, parser.files_named_in(m_root.line),
                                                toolchain.predefined_macros, parser.files());
    for (std::size_t index = 0; index < headers.size(); ++index) {
        for (const std::string& line : lines[index]) {
            Node& child = m_leaves[index]->children[line];
            child.parent = std::exchange(m_leaves[index], &child);
            child.line = line;
            ++child.users;
        }
    }
}

Preambles::~Preambles() {
    std::error_code ignored;
    std::filesystem::remove_all(m_folder, ignored);
}

const Preamble* Preambles::find(std::size_t header) {
    prepare(*m_leaves[header]);
    // Clang would not show the declarations of a header that is itself precompiled.
    const Preamble* found = m_leaves[header]->best;
    for (const Preamble* part = found; part != nullptr; part = part->base) {
        if (std::ranges::count(part->files, m_headers[header]->record.hash,
                               &model::SourceFile::hash) > 0) {
            found = part->base;
        }
    }
    return found;
}

void Preambles::prepare(Node& node) {
    std::call_once(node.once, [&] {
        if (node.parent != nullptr) {
            prepare(*node.parent);
            node.best = node.parent->best;
            node.base = node.parent->base;
            node.pending_lines = node.parent->pending_lines;
            node.has_errors = node.parent->has_errors;
        }
        node.pending_lines += node.line;
        const bool is_kept = node.parent == nullptr && !m_forced.path.empty();
        const bool all_go_on =
            node.children.size() == 1 && node.children.begin()->second.users == node.users;
        if (node.has_errors || node.pending_lines.empty() ||
            (!is_kept && (node.users < 2 || all_go_on))) {
            return;
        }
        node.own.path = (m_folder / fmt::format("{}.pch", fmt::ptr(&node))).string();
        Preamble& preamble = is_kept ? m_forced : node.own;
        node.has_errors = preamble.files.empty() && !precompile(node, preamble);
        if (!node.has_errors) {
            node.best = &preamble;
        }
        if (!node.has_errors && preamble.length < longest_chain) {
            node.base = &preamble;
            node.pending_lines.clear();
        }
    });
}

/// One with errors is of no use, since each header's scan must see and judge them.
bool Preambles::precompile(Node& node, Preamble& preamble) {
    // Its files are watched by their bytes, so a new time must not make Clang refuse it.
    Unit unit =
        m_parser.parse({node.pending_lines, {"-Xclang", "-fno-pch-timestamp"}, {}, preamble.path},
                       node.base, Parser::Macros::Compilers);
    if (!unit || !ClangErrors(unit, {}).is_empty() || leaves_macro_pushed(unit, m_parser) ||
        !unit.save()) {
        return false;
    }
    preamble.files = std::move(unit.files());
    preamble.base = node.base;
    preamble.length = node.base != nullptr ? node.base->length + 1 : 1;
    return true;
}

} // namespace reflgen::scan
