#pragma once

#include "app/platform/file_picker.h"

// Files from and to the user, as names and bytes. Each function returns at once, says by itself why a file
// could not be read or written, and calls back only on success.

namespace windfall {

void chooseFile(QWidget* parent, const QString& title, const FileType& type,
                const std::function<void(const UserFile&)>& onChosen);
void chooseFiles(QWidget* parent, const QString& title, const FileType& type,
                 const std::function<void(const QList<UserFile>&)>& onChosen);
// The same for a drop or the clipboard. This one calls back before it returns.
void takeFiles(QWidget* parent, const QMimeData& data,
               const std::function<void(const QList<UserFile>&)>& onTaken);

struct FileToSave {
    QString title; // Of the dialog.
    FileType type;
    QString name; // Any text, such as a sprite's name. The type's ending is added.
    QByteArray bytes;
    PlaceObjection objection;
};

using SavedReceiver = std::function<void(const UserFile&)>;

// Asks where, and asks before it replaces a file. After a failure it offers another place.
void saveFileAs(QWidget* parent, const FileToSave& file, const SavedReceiver& onSaved = {});
// Says why the file was not saved, and offers saveFileAs().
void offerAnotherPlace(QWidget* parent, const Error& failure, const FileToSave& file,
                       const SavedReceiver& onSaved);

} // namespace windfall
