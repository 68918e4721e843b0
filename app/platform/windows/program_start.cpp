#include "app/platform/desktop/program_start.h"

#include <QDir>
#include <QFileInfo>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

// It needs windows.h before it.
#include <shellapi.h>

namespace windfall {
namespace {

// Windows' shells leave `*.sb3` to the program. What matches no file stays as it is.
QStringList filesMatching(const QString& argument)
{
    const QString name = QFileInfo(argument).fileName();
    if (!name.contains(u'*') && !name.contains(u'?'))
        return {argument};
    // To Qt, a bracket would begin a set of letters.
    const QString pattern = QString(name).replace(u'[', QStringLiteral("[[]"));
    QStringList files;
    for (const QString& match :
         QFileInfo(argument).dir().entryList({pattern}, QDir::AllEntries | QDir::NoDotAndDotDot))
        files.append(argument.chopped(name.size()) + match);
    return files.isEmpty() ? QStringList{argument} : files;
}

// The console belongs to the shell, which wants it back as it was.
class Utf8Console {
public:
    Utf8Console() { SetConsoleOutputCP(CP_UTF8); }
    ~Utf8Console()
    {
        std::fflush(nullptr);
        SetConsoleOutputCP(m_before);
    }
    Q_DISABLE_COPY_MOVE(Utf8Console)

private:
    UINT m_before = GetConsoleOutputCP();
};

} // namespace

// `argv` has lost the letters that the system's old code page lacks.
QStringList programArguments(int, char**)
{
    int count = 0;
    const std::unique_ptr<wchar_t*[], decltype(&LocalFree)> words(
        CommandLineToArgvW(GetCommandLineW(), &count), LocalFree);
    QStringList arguments;
    for (int index = 1; index < count; ++index)
        arguments += filesMatching(QString::fromWCharArray(words[index]));
    return arguments;
}

void usePlainStandardStreams()
{
    static const Utf8Console console;
    for (FILE* stream : {stdin, stdout, stderr}) {
        // A program that was started without a console may lack some.
        if (_fileno(stream) >= 0)
            _setmode(_fileno(stream), _O_BINARY);
    }
}

} // namespace windfall
