#include "app/features/stage/monitors/list_file.h"

#include "app/features/stage/monitors/column_dialog.h"
#include "app/ui/dialogs.h"
#include "app/ui/file_dialogs.h"
#include "interpreter/measuring/csv.h"
#include "projects/files/limits.h"

#include <QCoreApplication>

namespace windfall {
namespace {

struct ListFileText {
    Q_DECLARE_TR_FUNCTIONS(ListFileText)
};

using ListReceiver = std::function<void(const ValueList&)>;

ValueList linesOf(const QString& text)
{
    ValueList items;
    for (const QString& line : text.isEmpty() ? QStringList() : text.split(u'\n'))
        items.append(line);
    return items;
}

ValueList columnOf(const QString& text, QChar separator, qsizetype column)
{
    ValueList items;
    for (CsvReader reader(text, separator); reader.readRow();)
        items.append(column < reader.cellCount() ? reader.cell(column).toString() : QString());
    return items;
}

bool hasTableEnding(const UserFile& file)
{
    return file.name.endsWith(u".csv", Qt::CaseInsensitive)
           || file.name.endsWith(u".tsv", Qt::CaseInsensitive);
}

// In plain text, commas are mostly those of sentences.
bool hasColumns(const UserFile& file, const QString& text)
{
    const std::optional<QChar> separator = likeliestSeparator(text);
    return separator && (hasTableEnding(file) || separator != u',');
}

Result<QString> readListText(const UserFile& file)
{
    // Plain lines may be as many as an exported list has.
    qsizetype mostRows = hasTableEnding(file) ? mostTableRows : limits::listItems;
    Result<QString> text = tableText(file.bytes, {}, mostRows);
    if (text && hasColumns(file, *text))
        mostRows = mostTableRows;
    if (text && text->count(u'\n') >= mostRows)
        text = tooManyRows(mostRows);
    if (!text)
        return Error{ListFileText::tr("\"%1\" cannot be opened. %2").arg(file.name, text.error().message)};
    if (text->size() > limits::jsonBytes / 4)
        return Error{ListFileText::tr("\"%1\" is too long for a list.").arg(file.name)};
    return text;
}

void askForColumn(QWidget* parent, const QString& text, const ListReceiver& onRead)
{
    auto* dialog = new ColumnDialog(text, parent);
    QObject::connect(dialog, &QDialog::accepted, dialog, [dialog, text, onRead] {
        const QChar separator = dialog->separator();
        onRead(separator == u'\n' ? linesOf(text) : columnOf(text, separator, dialog->column()));
    });
    dialog->open();
}

void importList(QWidget* parent, const UserFile& file, const ListReceiver& onRead)
{
    const Result<QString> text = readListText(file);
    if (!text)
        return showError(parent, ListFileText::tr("The list could not be imported"), text.error().message);
    if (hasColumns(file, *text))
        askForColumn(parent, *text, onRead);
    else
        onRead(hasTableEnding(file) ? columnOf(*text, u',', 0) : linesOf(*text));
}

} // namespace

void importListFile(QWidget* parent, const ListReceiver& onRead)
{
    chooseFile(parent, ListFileText::tr("Import List"),
               {ListFileText::tr("Text and tables"), {"txt", "csv", "tsv"}},
               [parent, onRead](const UserFile& file) { importList(parent, file, onRead); });
}

void exportListFile(QWidget* parent, const QString& name, const ValueList& items)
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
