#pragma once

#include "app/features/lab/lab.h"

class QMimeData;
class QWidget;

// The ways in which real data comes to the lab. Each says why a table cannot be read, or else asks for its
// columns.

namespace windfall {

void chooseRealData(QWidget* parent, Lab& lab);
void pasteRealData(QWidget* parent, Lab& lab);

// Text, or a file that is no project and no picture or sound.
bool mayHoldRealData(const QMimeData& data);
// Whether nothing but a table would be called so.
bool isTableName(const QString& fileName);
void takeRealData(QWidget* parent, Lab& lab, const QMimeData& data);

} // namespace windfall
