#include <reflgen/annotations.hpp>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

STRUCT(Named) { std::string name; };
STRUCT(Titled) { std::string title; };
STRUCT(Needed) { META(Required) std::string name; };
enum class Mode { Fast };

STRUCT(Holder) {
    META(Untagged) std::variant<int, double> numbers;
    META(Untagged) std::variant<Mode, std::string> texts;
    META(Untagged) std::variant<std::vector<int>, std::vector<std::string>> lists;
    META(Untagged) std::variant<Named, Titled> classes;
    META(Untagged) std::variant<Named, Needed> overlapping;
    META(Untagged) std::variant<Needed, std::map<std::string, int>> table;
    META(Untagged) std::optional<std::variant<std::monostate, int>> nulls;
    META(Untagged) std::variant<bool, std::variant<int, std::string>> nested;
};
