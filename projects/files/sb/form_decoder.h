#pragma once

#include "projects/files/sb/object_table.h"

#include <QImage>

namespace windfall::sb {

// Squeak's picture: rows of 32-bit words, which hold pixels of 1, 2, 4, 8, 16 or 32 bits.
class Form {
public:
    explicit Form(Object form) : m_form(form) {}

    // Empty if it makes no sense, or is past the limit for any costume.
    QSize size() const;
    int depth() const;
    // Its words, whether packed or not.
    Object bits() const;

    // Null if it is damaged.
    QImage decode() const;

private:
    Object m_form;
};

} // namespace windfall::sb
