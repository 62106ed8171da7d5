// GeoJSON (RFC 7946), by annotations alone.
#pragma once

#include <reflgen/annotations.hpp>
#include <reflgen/ptr.hpp>
#include <reflgen/value.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace geo {

STRUCT(Position, AsArray) {
    double longitude = 0;
    double latitude = 0;
    META(OmitEmpty) std::optional<double> altitude;
};

using Line = std::vector<Position>;

STRUCT(Object, Tag : "type") {
    META(OmitEmpty) std::vector<double> bbox;
    /// A file may add keys of its own anywhere.
    reflgen::Extra foreign_members;
};

STRUCT(Geometry) : Object {};
STRUCT(Point) : Geometry {
    Position coordinates;
};
STRUCT(MultiPoint) : Geometry {
    std::vector<Position> coordinates;
};
STRUCT(LineString) : Geometry {
    Line coordinates;
};
STRUCT(MultiLineString) : Geometry {
    std::vector<Line> coordinates;
};
STRUCT(Polygon) : Geometry {
    std::vector<Line> coordinates;
};
STRUCT(MultiPolygon) : Geometry {
    std::vector<std::vector<Line>> coordinates;
};
STRUCT(GeometryCollection) : Geometry {
    std::vector<reflgen::Ptr<Geometry>> geometries;
};

using Id META(Untagged) = std::variant<std::int64_t, std::string>;

STRUCT(Feature) : Object {
    META(OmitEmpty) std::optional<Id> id;
    reflgen::Ptr<Geometry> geometry;
    reflgen::Value properties;
};

STRUCT(FeatureCollection) : Object {
    std::vector<Feature> features;
};

} // namespace geo
