// The whole run-time API.
#pragma once

#include <reflgen/annotations.hpp>
#include <reflgen/binary.hpp>
#include <reflgen/call.hpp>
#include <reflgen/compare.hpp>
#include <reflgen/context.hpp>
#include <reflgen/error.hpp>
#include <reflgen/file.hpp>
#include <reflgen/for_each.hpp>
#include <reflgen/json.hpp>
#include <reflgen/merge.hpp>
#include <reflgen/message.hpp>
#include <reflgen/object.hpp>
#include <reflgen/operator.hpp>
#include <reflgen/options.hpp>
#include <reflgen/overrides.hpp>
#include <reflgen/patch.hpp>
#include <reflgen/ptr.hpp>
#include <reflgen/ref.hpp>
#include <reflgen/registry.hpp>
#include <reflgen/result.hpp>
#include <reflgen/to_value.hpp>
#include <reflgen/traits.hpp>
#include <reflgen/type.hpp>
#include <reflgen/value.hpp>
#include <reflgen/version.hpp>
