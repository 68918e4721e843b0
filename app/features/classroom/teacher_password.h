#pragma once

#include <functional>

class QWidget;

namespace windfall {

class Store;

// Calls `then` once the teacher's password has been given, which is at once if none is set.
void asTeacher(QWidget* parent, Store& store, const std::function<void()>& then);

void changeTeachersPassword(QWidget* parent, Store& store);

} // namespace windfall
