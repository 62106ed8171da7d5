#define WITH_MANA 0
