// A Format of the tests' own: TOML with any value at its root, under one key that readers do not
// see.
#pragma once

#include <reflgen/toml.hpp>

namespace support {

class WithoutRoot final : public reflgen::TreeBuilder {
public:
    explicit WithoutRoot(TreeBuilder& inner) : m_inner(inner) {}

    bool add(reflgen::Value scalar, std::size_t offset) override {
        return m_inner.add(std::move(scalar), offset);
    }
    bool open_array(std::size_t offset) override {
        return m_depth++ == 0 || m_inner.open_array(offset);
    }
    bool open_object(std::size_t offset) override {
        return m_depth++ == 0 || m_inner.open_object(offset);
    }
    void key(std::string key, std::size_t offset) override {
        if (m_depth > 1) {
            m_inner.key(std::move(key), offset);
        }
    }
    void close() override {
        if (--m_depth > 0) {
            m_inner.close();
        }
    }
    bool fail(reflgen::ErrorCode code, std::string cause, std::size_t offset) override {
        return m_inner.fail(code, std::move(cause), offset);
    }

private:
    TreeBuilder& m_inner;
    std::size_t m_depth = 0;
};

inline constexpr reflgen::Format any_toml{
    .name = "TOML",
    .extensions = "",
    .parse =
        [](std::string_view text, reflgen::TreeBuilder& builder,
           const reflgen::ReadOptions& options) {
            WithoutRoot inner(builder);
            reflgen::toml::format().parse(text, inner, options);
        },
    .print =
        [](const reflgen::Value& tree, std::string& out, const reflgen::WriteOptions& options) {
            return reflgen::toml::format().print(reflgen::Value::Members{{"root", tree}}, out,
                                                 options);
        },
    .has_null = false};

} // namespace support
