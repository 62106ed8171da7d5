// Loads a GeoJSON file, lists its features, and saves it again.
#include "geojson.h"

#include <reflgen/json.hpp>

#include <iostream>

int main(int argc, char** argv) {
    if (argc != 3) {
        std::cerr << "usage: foreign_json IN.geojson OUT.geojson\n";
        return 2;
    }
    const auto root = reflgen::json::load<reflgen::Ptr<geo::Object>>(argv[1], {.strict = true});
    if (!root) {
        std::cerr << root.error().message() << '\n';
        return 1;
    }
    if (const auto* collection = root->as<geo::FeatureCollection>()) {
        for (const geo::Feature& feature : collection->features) {
            std::cout << (feature.geometry ? feature.geometry.type()->name() : "nowhere") << '\n';
        }
    }
    if (const auto saved = reflgen::json::save(argv[2], *root); !saved) {
        std::cerr << saved.error().message() << '\n';
        return 1;
    }
}
