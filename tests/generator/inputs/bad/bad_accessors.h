#include <reflgen/annotations.hpp>
#include <string>

CLASS(Lens, WhiteListFields) {
public:
    META(Set:"lonely") void set_lonely(int);
    META(Get:"twice") int one() const;
    META(Get:"twice") int other() const;
    META(Get:"indexed") int indexed(int index) const;
    META(Get:"pointer") int* pointer();
    META(Get:"narrow") double narrow() const;
    META(Set:"narrow") void set_narrow(float);
    META(Get:"field-of-view") int dashed() const;
    META(Get:"misworded", Flags) int misworded() const;

private:
    META(Get:"hidden") int hidden() const;
};
