// The writer counts shared objects. In a file each keeps the id that it has there, and a new one's
// comes from its Key or its content, so that no edit elsewhere changes what a "$ref" means.
#pragma once

#include "edit/node.hpp"

#include <functional>
#include <map>

namespace reflgen::detail::edit {

/// From the writer's numbers, as text.
using Ids = std::map<std::string, std::string, std::less<>>;

/// `old` is an earlier state of the document, or is empty.
Ids stable_ids(std::string_view json, std::string_view old, const TypeInfo& type);

std::string with_stable_ids(std::string json, std::string_view old, const TypeInfo& type);

/// The JSON of a base and then of values of its type, whose shared objects have the base's ids.
Result<std::vector<std::string>> comparable_json(std::initializer_list<Ref> values,
                                                 const Context& context);

/// `replace` takes the number of each "$id" and "$ref".
std::string with_ids_replaced(std::string_view json,
                              const std::function<std::string_view(std::string_view)>& replace);

} // namespace reflgen::detail::edit
