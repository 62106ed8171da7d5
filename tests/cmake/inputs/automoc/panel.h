#pragma once
#include "theme.gen.hpp"

#include <QObject>

class Panel : public QObject {
    Q_OBJECT

public:
    Theme theme;
};
