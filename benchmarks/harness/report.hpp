#pragma once

#include <string>
#include <vector>

namespace bench {

using Row = std::vector<std::string>;

/// As Markdown, ready for the docs. The first row is the heading.
void print_table(const std::vector<Row>& rows);

std::string decimal(double value, int places = 0);

/// Such as "1.31 (target 1.7: met)".
std::string against_target(double ratio, double target);

} // namespace bench
