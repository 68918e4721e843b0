#pragma once

#include "app/document/document.h"
#include "app/features/editor/names/names.h"

class QWidget;

// Making, renaming and deleting variables, lists and messages, with the dialogs that it takes.

namespace windfall {

struct NameCommand {
    QString text; // Plain.
    std::function<void()> run;
};

// Rename, and except for a message, change between one sprite and all, and delete.
QList<NameCommand> commandsFor(Document& document, QWidget* parent, const Name& name);

// What `onMade` edits is part of the same undo step.
void askForNewName(Document& document, QWidget* parent, NameKind kind,
                   const std::function<void(const Name&)>& onMade = {});

} // namespace windfall
