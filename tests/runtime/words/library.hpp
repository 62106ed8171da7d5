// Stands for another library's header, which knows nothing of reflgen.
#pragma once

#include <string>
#include <string_view>
#include <vector>

// NOLINTBEGIN(readability-identifier-naming, modernize-use-using): it has its own style.
typedef struct {
    float x, y;
} Point2;

namespace lib {

enum BodyType { staticBody = 0, dynamicBody = 2 };

struct Filter {
    unsigned mask = 7;
};

struct ShapeDef {
    Filter filter;
    float friction = 0.5F;
    void* userData = nullptr;
};

struct BodyDef : ShapeDef {
    BodyType type = staticBody;
    std::vector<Point2> points;
};

struct Map {
    int tile_width = 0;
    std::string version;
};

template <class T> struct Range {
    T low{}, high{};
};

struct Size {
    union {
        float width, w;
    };
    union {
        float height, h;
    };
};

struct Pixel {
    union {
        unsigned char bytes[4];
        unsigned packed;
    };
};

class Lens {
public:
    [[nodiscard]] float fov() const { return m_fov; }
    void fov(float degrees) { m_fov = degrees; }
    [[nodiscard]] const char* GetName() const { return m_name.c_str(); }
    void SetName(std::string_view name) { m_name = name; }

private:
    float m_fov = 60;
    std::string m_name;
};

class Lamp {
public:
    Lamp() = default;
    [[nodiscard]] int getMaxWatts() const { return m_watts; }
    void setMaxWatts(int watts) { m_watts = watts; }
    [[nodiscard]] bool is_lit() const { return m_is_on; }
    void set_lit(bool is_on) { m_is_on = is_on; }

private:
    int m_watts = 0;
    bool m_is_on = false;
};

// Clang prints the arguments of such specializations as they are typed here.
constexpr int two = 2;
template <class T, BodyType Type, int Size> struct Cell;
template <> struct Cell<Filter, dynamicBody, two> {
    int value = 0;
};
template <class Key, class Hash = std::hash<Key>> struct Table {
    Key key;
};

class Texture {
public:
    explicit Texture(std::string path) : m_path(std::move(path)) {}
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;
    virtual ~Texture() = default;
    [[nodiscard]] const std::string& path() const { return m_path; }

private:
    std::string m_path;
};

struct Alone {
    int value = 0;
};

} // namespace lib
// NOLINTEND(readability-identifier-naming, modernize-use-using)
