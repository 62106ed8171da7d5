// Which words an annotation may hold, and where.
#pragma once

#include "model/annotation.hpp"
#include "model/model.hpp"
#include "model/settings.hpp"

#include <vector>

namespace reflgen::check {

enum class Subject { Class, Field, Method, Enum, Enumerator, Alias };

/// Reports each word that is unknown, misplaced, repeated, malformed or at odds with another.
void check_words(const model::Annotation& annotation, Subject subject,
                 const model::Settings& settings, model::Diagnostics& diagnostics);

/// The words that mean something once the members have been chosen.
std::vector<model::Property> properties_of(const model::Annotation& annotation);

} // namespace reflgen::check
