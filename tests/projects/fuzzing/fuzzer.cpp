// libFuzzer's way into the readers: `fuzzer --reader=NAME corpus`. It writes its seeds into `corpus`.

#include "app/platform/disk.h"
#include "tests/projects/fuzzing/readers.h"

#include <QDir>
#include <QGuiApplication>
#include <QLoggingCategory>

namespace {

windfall::fuzzing::Reader chosenReader;

} // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QLoggingCategory::setFilterRules("*.info=false\n*.warning=false");
    [[maybe_unused]] static const auto* const application = new QGuiApplication(*argc, *argv);

    QStringList names;
    for (const windfall::fuzzing::Reader& reader : windfall::fuzzing::allReaders()) {
        names.append(reader.name);
        if (QCoreApplication::arguments().contains("--reader=" + reader.name))
            chosenReader = reader;
    }
    if (chosenReader.name.isEmpty()) {
        qCritical("Name one of these readers: %s", qPrintable(names.join(u' ')));
        std::exit(2);
    }
    QDir().mkpath("corpus");
    for (int number = 0; const QByteArray& seed : chosenReader.seeds())
        static_cast<void>(windfall::saveFile("corpus/seed-" + QString::number(++number), seed));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    static_cast<void>(chosenReader.exercise(QByteArray(data, qsizetype(size))));
    return 0;
}
