#include "app/features/stage/monitors/list_file.h"

#include "app/ui/dialogs.h"
#include "blocks/notation/text_encoding.h"
#include "projects/files/disk.h"
#include "projects/files/limits.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QInputDialog>

namespace windfall {
namespace {

struct ListFileText {
    Q_DECLARE_TR_FUNCTIONS(ListFileText)
};

using ListReceiver = std::function<void(const QList<Value>&)>;

// With plain line feeds, and none at the end.
Result<QString> readListText(const QString& path)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    const QString name = QFileInfo(path).fileName();
    const Result<QString> decoded = decodeText(*bytes);
    if (!decoded)
        return Error{
            ListFileText::tr("\"%1\" is not a text file that Windfall can read. Save it as UTF-8 text.")
                .arg(name)};
    QString text = *decoded;
    text.replace(QStringLiteral("\r\n"), QStringLiteral("\n")).replace(u'\r', u'\n');
    if (text.endsWith(u'\n'))
        text.chop(1);
    if (text.size() > limits::jsonBytes / 4 || text.count(u'\n') >= limits::listItems)
        return Error{ListFileText::tr("\"%1\" is too long for a list.").arg(name)};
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

void chooseColumn(QWidget* parent, const QList<QStringList>& rows, const ListReceiver& onRead)
{
    qsizetype columns = 1;
    for (const QStringList& row : rows)
        columns = std::max(columns, row.size());
    if (columns == 1) {
        onRead(columnOf(rows, 0));
        return;
    }
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(ListFileText::tr("Import List"));
    dialog->setLabelText(
        ListFileText::tr("This table has %1 columns. Which one should go into the list?").arg(columns));
    dialog->setIntRange(1, int(columns));
    dialog->setIntValue(1);
    QObject::connect(dialog, &QInputDialog::intValueSelected, dialog,
                     [rows, onRead](int column) { onRead(columnOf(rows, column - 1)); });
    dialog->open();
}

void importList(QWidget* parent, const QString& path, const ListReceiver& onRead)
{
    const Result<QString> text = readListText(path);
    const QString ending = QFileInfo(path).suffix().toLower();
    if (!text) {
        showError(parent, ListFileText::tr("The list could not be imported"), text.error().message);
    } else if (ending == u"csv" || ending == u"tsv") {
        chooseColumn(parent, readTable(*text, ending == u"csv" ? u',' : u'\t'), onRead);
    } else {
        const QStringList lines = text->isEmpty() ? QStringList() : text->split(u'\n');
        onRead(QList<Value>(lines.begin(), lines.end()));
    }
}

} // namespace

QList<QStringList> readTable(QStringView text, QChar separator)
{
    if (text.isEmpty())
        return {};
    QList<QStringList> rows = {{QString()}};
    bool isQuoted = false;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar letter = text[at];
        QString& cell = rows.last().last();
        if (letter == u'"' && isQuoted && text.sliced(at + 1).startsWith(u'"'))
            cell += text[++at];
        else if (letter == u'"' && (isQuoted || cell.isEmpty()))
            isQuoted = !isQuoted;
        else if (letter == separator && !isQuoted)
            rows.last().append(QString());
        else if (letter == u'\n' && !isQuoted)
            rows.append(QStringList{QString()});
        else
            cell += letter;
    }
    return rows;
}

void importListFile(QWidget* parent, const ListReceiver& onRead)
{
    chooseFileToOpen(parent, ListFileText::tr("Import List"),
                     ListFileText::tr("Text and tables (*.txt *.csv *.tsv)"),
                     [parent, onRead](const QString& path) { importList(parent, path, onRead); });
}

void exportListFile(QWidget* parent, const QString& name, const QList<Value>& items)
{
    const auto write = [parent, items](const QString& path) {
        QByteArray bytes;
        for (const Value& item : items)
            bytes += item.toText().toUtf8() + '\n';
        if (const Result<> written = writeFile(path, bytes); !written)
            showError(parent, ListFileText::tr("The list could not be exported"), written.error().message);
    };
    chooseFileToSave(parent, ListFileText::tr("Export List"), ListFileText::tr("Text (*.txt)"), name, "txt",
                     write);
}

} // namespace windfall
