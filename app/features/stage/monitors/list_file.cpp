#include "app/features/stage/monitors/list_file.h"

#include "app/features/stage/monitors/column_dialog.h"
#include "app/ui/dialogs.h"
#include "app/ui/file_dialogs.h"
#include "blocks/notation/text_encoding.h"
#include "interpreter/measuring/csv.h"
#include "projects/files/limits.h"

#include <QCoreApplication>

namespace windfall {
namespace {

struct ListFileText {
    Q_DECLARE_TR_FUNCTIONS(ListFileText)
};

using ListReceiver = std::function<void(const QList<Value>&)>;

// With plain line feeds, and none at the end.
Result<QString> readListText(const UserFile& file)
{
    Result<QString> text = decodeText(file.bytes);
    if (!text)
        return Error{ListFileText::tr("\"%1\" cannot be opened. %2").arg(file.name, text.error().message)};
    text->replace(QStringLiteral("\r\n"), QStringLiteral("\n")).replace(u'\r', u'\n');
    if (text->endsWith(u'\n'))
        text->chop(1);
    if (text->size() > limits::jsonBytes / 4 || text->count(u'\n') >= limits::listItems)
        return Error{ListFileText::tr("\"%1\" is too long for a list.").arg(file.name)};
    return text;
}

QList<Value> columnOf(const QList<QStringList>& rows, qsizetype column)
{
    QList<Value> items;
    items.reserve(rows.size());
    for (const QStringList& row : rows)
        items.append(row.value(column));
    return items;
}

void importTable(QWidget* parent, const QString& text, const ListReceiver& onRead)
{
    if (!ColumnDialog::mayHaveColumns(text)) {
        onRead(columnOf(readTable(text, u','), 0));
        return;
    }
    auto* dialog = new ColumnDialog(text, parent);
    QObject::connect(dialog, &QDialog::accepted, dialog, [dialog, text, onRead] {
        onRead(columnOf(readTable(text, dialog->separator()), dialog->column()));
    });
    dialog->open();
}

void importList(QWidget* parent, const UserFile& file, const ListReceiver& onRead)
{
    const Result<QString> text = readListText(file);
    if (!text) {
        showError(parent, ListFileText::tr("The list could not be imported"), text.error().message);
    } else if (file.name.endsWith(u".csv", Qt::CaseInsensitive)
               || file.name.endsWith(u".tsv", Qt::CaseInsensitive)) {
        importTable(parent, *text, onRead);
    } else {
        const QStringList lines = text->isEmpty() ? QStringList() : text->split(u'\n');
        onRead(QList<Value>(lines.begin(), lines.end()));
    }
}

} // namespace

void importListFile(QWidget* parent, const ListReceiver& onRead)
{
    chooseFile(parent, ListFileText::tr("Import List"),
               {ListFileText::tr("Text and tables"), {"txt", "csv", "tsv"}},
               [parent, onRead](const UserFile& file) { importList(parent, file, onRead); });
}

void exportListFile(QWidget* parent, const QString& name, const QList<Value>& items)
{
    QByteArray bytes;
    for (const Value& item : items)
        bytes += item.toText().toUtf8() + '\n';
    saveFileAs(parent, {.title = ListFileText::tr("Export List"),
                        .type = {ListFileText::tr("Text"), {"txt"}},
                        .name = name,
                        .bytes = bytes});
}

} // namespace windfall
