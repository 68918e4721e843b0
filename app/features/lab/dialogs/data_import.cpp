#include "app/features/lab/dialogs/data_import.h"

#include "app/features/lab/dialogs/data_dialog.h"
#include "app/platform/clipboard.h"
#include "app/ui/dialogs.h"
#include "app/ui/file_dialogs.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QMimeData>
#include <QWidget>

namespace windfall {
namespace {

struct ImportText {
    Q_DECLARE_TR_FUNCTIONS(DataImport)
};

void openRealData(QWidget* parent, Lab& lab, const QString& name, const QByteArray& bytes)
{
    const Result<RealData> data = RealData::read(name, bytes);
    if (!data)
        showError(parent, ImportText::tr("\"%1\" cannot be used as real data").arg(name),
                  data.error().message);
    else if (lab.document().project().sprites.size() < 2)
        showError(parent, ImportText::tr("There is no sprite to compare it with"),
                  ImportText::tr("Add a sprite, and open the data again."));
    else
        offerRealData(parent, lab, *data);
}

} // namespace

void chooseRealData(QWidget* parent, Lab& lab)
{
    chooseFile(parent, ImportText::tr("Open Real Data"),
               {ImportText::tr("Tables"), {"csv", "txt", "tsv", "dat"}},
               [parent, &lab](const UserFile& file) { openRealData(parent, lab, file.name, file.bytes); });
}

void pasteRealData(QWidget* parent, Lab& lab)
{
    readClipboard(parent, [parent, &lab](const QMimeData& data) { takeRealData(parent, lab, data); });
}

bool isTableName(const QString& fileName)
{
    return QStringList{"csv", "tsv"}.contains(QFileInfo(fileName).suffix(), Qt::CaseInsensitive);
}

bool mayHoldRealData(const QMimeData& data)
{
    const QStringList names = fileNamesIn(data);
    if (names.isEmpty())
        return data.hasText();
    return isTableName(names.first())
           || QStringList{"", "txt", "dat", "xlsx", "ods"}.contains(QFileInfo(names.first()).suffix(),
                                                                    Qt::CaseInsensitive);
}

void takeRealData(QWidget* parent, Lab& lab, const QMimeData& data)
{
    // Cells copied from a spreadsheet may come with a picture of them as a file.
    if (!fileNamesIn(data).isEmpty() && (mayHoldRealData(data) || !data.hasText())) {
        takeFiles(parent, data, [&](const QList<UserFile>& files) {
            openRealData(parent, lab, files.first().name, files.first().bytes);
        });
    } else if (data.text().trimmed().isEmpty()) {
        showError(
            parent, ImportText::tr("There is no table to paste"),
            ImportText::tr("First select the columns in your spreadsheet or in Tracker, and copy them."));
    } else {
        openRealData(parent, lab, ImportText::tr("Pasted data"), data.text().toUtf8());
    }
}

} // namespace windfall
