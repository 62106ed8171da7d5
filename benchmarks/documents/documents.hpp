// Plain structs for two public documents, and for a third that is made from a seed.
#pragma once

#include <reflgen/annotations.hpp>

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

// The fields have the documents' names.
// NOLINTBEGIN(readability-identifier-naming)
namespace bench::documents {

STRUCT(Outline) {
    std::string type;
    std::vector<std::vector<std::array<double, 2>>> coordinates;

    bool operator==(const Outline&) const = default;
};

STRUCT(Feature) {
    std::string type;
    std::map<std::string, std::string> properties;
    Outline geometry;

    bool operator==(const Feature&) const = default;
};

STRUCT(Canada) {
    std::string type;
    std::vector<Feature> features;

    bool operator==(const Canada&) const = default;
};

STRUCT(Event) {
    std::optional<std::string> description;
    std::uint32_t id = 0;
    std::optional<std::string> logo;
    std::string name;
    std::vector<std::uint32_t> subTopicIds;
    std::optional<std::string> subjectCode;
    std::optional<std::string> subtitle;
    std::vector<std::uint32_t> topicIds;

    bool operator==(const Event&) const = default;
};

STRUCT(Price) {
    std::uint32_t amount = 0;
    std::uint32_t audienceSubCategoryId = 0;
    std::uint32_t seatCategoryId = 0;

    bool operator==(const Price&) const = default;
};

STRUCT(Area) {
    std::uint32_t areaId = 0;
    std::vector<std::uint32_t> blockIds;

    bool operator==(const Area&) const = default;
};

STRUCT(SeatCategory) {
    std::vector<Area> areas;
    std::uint32_t seatCategoryId = 0;

    bool operator==(const SeatCategory&) const = default;
};

STRUCT(Performance) {
    std::uint32_t eventId = 0;
    std::uint32_t id = 0;
    std::optional<std::string> logo;
    std::optional<std::string> name;
    std::vector<Price> prices;
    std::vector<SeatCategory> seatCategories;
    std::optional<std::string> seatMapImage;
    std::uint64_t start = 0;
    std::string venueCode;

    bool operator==(const Performance&) const = default;
};

using Names = std::map<std::string, std::string>;

STRUCT(Catalog) {
    Names areaNames;
    Names audienceSubCategoryNames;
    Names blockNames;
    std::map<std::string, Event> events;
    std::vector<Performance> performances;
    Names seatCategoryNames;
    Names subTopicNames;
    Names subjectNames;
    Names topicNames;
    std::map<std::string, std::vector<std::uint32_t>> topicSubTopics;
    Names venueNames;

    bool operator==(const Catalog&) const = default;
};

STRUCT(Line) {
    std::uint64_t id = 0;
    std::string speaker;
    std::string text;
    std::string translation;
    bool is_voiced = false;
    bool can_skip = false;
    std::vector<std::uint32_t> replies;

    bool operator==(const Line&) const = default;
};

STRUCT(Dialogue) {
    std::vector<Line> lines;

    bool operator==(const Dialogue&) const = default;
};

} // namespace bench::documents
// NOLINTEND(readability-identifier-naming)
