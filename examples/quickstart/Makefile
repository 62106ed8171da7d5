# The quick start with plain GNU Make. docs/other-builds.md explains it.
HEADERS := player.h
SOURCES := main.cpp

REFLGEN := $(shell pkg-config --variable=reflgen reflgen)
override CXXFLAGS += -std=c++20 -I. -Ibuild $(shell pkg-config --cflags reflgen)
override LDLIBS += $(shell pkg-config --libs reflgen)

GENERATED := $(HEADERS:%.h=build/%.gen.cpp)
OBJECTS := $(SOURCES:%.cpp=build/%.o) $(GENERATED:.cpp=.o)

build/quickstart: $(OBJECTS)
	$(CXX) $(LDFLAGS) $^ $(LDLIBS) -o $@

build/%.gen.cpp build/%.gen.hpp: %.h
	$(REFLGEN) generate $< -o build --depfile build/$*.scan.d --compiler "$(CXX)" -- $(CPPFLAGS) $(CXXFLAGS)

build/%.gen.o: build/%.gen.cpp
	$(CXX) $(CPPFLAGS) $(CXXFLAGS) -MMD -MP -c $< -o $@

# A source may include a .gen.hpp, so those come first.
build/%.o: %.cpp | $(GENERATED)
	@mkdir -p $(@D)
	$(CXX) $(CPPFLAGS) $(CXXFLAGS) -MMD -MP -c $< -o $@

$(GENERATED):
-include $(OBJECTS:.o=.d) $(HEADERS:%.h=build/%.scan.d)
