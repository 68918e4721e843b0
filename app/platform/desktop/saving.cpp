#include "app/platform/desktop/saving.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>

namespace windfall {
namespace {

struct SavingText {
    Q_DECLARE_TR_FUNCTIONS(Saving)
};

QString sentenceFor(const QString& path, SaveFailure failure)
{
    switch (failure) {
    case SaveFailure::DiskFull:
        return SavingText::tr("\"%1\" was not saved: the disk is full. Make room, or save somewhere else.");
    case SaveFailure::ReadOnly:
        return SavingText::tr("\"%1\" was not saved: that place is read-only. Save somewhere else.");
    case SaveFailure::InUse:
        return SavingText::tr("\"%1\" was not saved: another program has it open. Close it there and save "
                              "again, or pick another name.");
    case SaveFailure::NameTooLong:
        return SavingText::tr("\"%1\" was not saved: the name is too long. Pick a shorter one.");
    case SaveFailure::NameReserved:
        return SavingText::tr("\"%1\" was not saved: Windows keeps that name for itself. Pick another name.");
    case SaveFailure::NameHasSigns:
        return SavingText::tr("\"%1\" was not saved: a name cannot have any of < > : \" | ? * in it. "
                              "Pick another name.");
    case SaveFailure::NetworkLost:
        return SavingText::tr("\"%1\" was not saved: its folder is on the network, which does not answer. "
                              "Try again, or save somewhere else.");
    case SaveFailure::Other:
        break;
    }
    if (QFileInfo(path).isDir())
        return SavingText::tr("\"%1\" was not saved: a folder has that name. Pick another name.");
    if (!QFileInfo(path).dir().exists()) {
        return SavingText::tr("\"%1\" was not saved: its folder is not there. If it was on a USB "
                              "stick, plug that in again, or save somewhere else.");
    }
    return SavingText::tr("\"%1\" was not saved: the disk would not take it. Save somewhere else.");
}

} // namespace

Error notSaved(const QString& path, SaveFailure failure)
{
    return {sentenceFor(path, failure).arg(QDir::toNativeSeparators(path))};
}

Result<> saveFile(const QString& path, QByteArrayView bytes)
{
    const Result<std::unique_ptr<FileSaver>> saver = beginSaving(path);
    if (!saver)
        return saver.error();
    const Result<> written = (*saver)->write(bytes);
    return written ? (*saver)->commit() : written;
}

} // namespace windfall
