#include "app/platform/browser/page.h"
#include "app/platform/browser/startup.h"
#include "projects/files/limits.h"

#include <QCoreApplication>

namespace windfall::browser {
namespace {

struct LinkText {
    Q_DECLARE_TR_FUNCTIONS(Link)
};

Result<UserFile> readLinkedFile()
{
    const JsValue file = pagePart("link")["file"];
    const QString name = textOf(file["name"]);
    const QString fault = textOf(file["fault"]);
    if (fault == u"elsewhere")
        return Error{
            LinkText::tr("This link leads to another website, and Windfall opens files only from its own. "
                         "Download the file, and then choose File > Open.")};
    if (fault == u"missing")
        return Error{LinkText::tr("This website has no file called \"%1\". Check the link.").arg(name)};
    if (fault == u"unreachable")
        return Error{
            LinkText::tr("\"%1\" could not be fetched. Check that you are online, and try again.").arg(name)};
    if (fault == u"large" || file["bytes"]["length"].as<double>() > limits::fileBytes)
        return Error{LinkText::tr("\"%1\" is too big to open. The most is %2 MB.")
                         .arg(name, QString::number(limits::fileBytes / limits::megabyte))};
    return UserFile{.name = name, .bytes = bytesOf(file["bytes"])};
}

} // namespace

Link followedLink()
{
    const JsValue link = pagePart("link");
    return {.example = textOf(link["example"]),
            .exercise = textOf(link["exercise"]),
            .readFile = link["file"].isNull() ? nullptr : readLinkedFile,
            .isForPlaying = link["isForPlaying"].as<bool>()};
}

} // namespace windfall::browser
