#pragma once

#include "blocks/result.h"
#include "projects/classroom/marking/submissions.h"
#include "projects/files/user_file.h"

#include <QStringList>

#include <functional>
#include <optional>

class QMimeData;
class QWidget;

// How files come from the user and go back. Features use app/ui/file_dialogs.h, which adds the messages.
// Each function returns at once, and calls back only if the user chooses and `parent` is still there.

namespace windfall {

class Store;

struct FileType {
    QString name;        // "Pictures", translated.
    QStringList endings; // {"png", "svg"}, in small letters. A saved file gets the first.
};

using FilesReceiver = std::function<void(const Result<QList<UserFile>>&)>;

// The dialogs of this window and of all that is in it start where the last one ended, at any launch.
void rememberFolderIn(Store& store, QWidget& window);

enum class HowMany { One, Several };
void pickFiles(QWidget* parent, const QString& title, const FileType& type, HowMany howMany,
               const FilesReceiver& onPicked);
void pickClassFolder(QWidget* parent, const QString& title,
                     const std::function<void(const ClassSource&)>& onPicked);

// The names of the files in a drop or on the clipboard, and the files. Addresses on the web are left out.
QStringList fileNamesIn(const QMimeData& data);
Result<QList<UserFile>> filesIn(const QMimeData& data);

// What a system may have to ask before it saves. Each calls back only if the user goes on.
struct SaveQuestions {
    std::function<void(const QString& name, const std::function<void()>& onYes)> askToReplace;
    // For a download, which has no dialog of its own. The name has its ending.
    std::function<void(const std::function<void(const QString& name)>& onNamed)> askForName;
};

// Why a file must not be written to the place that the user chose, if it must not.
using PlaceObjection = std::function<std::optional<Error>(const QString& place)>;

// Lets the user put a file somewhere, suggesting its name. It gives the file with its final name and place.
void offerFile(QWidget* parent, const QString& title, const FileType& type, const UserFile& file,
               const SaveQuestions& questions, const std::function<void(const Result<UserFile>&)>& onDone,
               const PlaceObjection& objection = {});

// A browser tells a page nothing of where a file came from or went.
bool filesHavePlaces();
// These are for a file that has a place.
bool isSamePlace(const QString& place, const QString& other);
Result<UserFile> readUserFile(const QString& place);
Result<> rewriteUserFile(const UserFile& file);
// Without its bytes. None if no file is there.
std::optional<UserFile> findUserFile(const QString& place);

} // namespace windfall
