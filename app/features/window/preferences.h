#pragma once

#include "app/ui/theme.h"
#include "interpreter/measuring/csv.h"
#include "projects/restore/store.h"

#include <QMap>
#include <QStringList>

namespace windfall {

// What the user has chosen, remembered from one launch to the next.
class Preferences {
public:
    explicit Preferences(Store& store) : Preferences(store, store) {}
    // The recent files are kept apart for each learner.
    Preferences(Store& store, Store& ofLearner) : m_store(store), m_ofLearner(ofLearner) {}

    // Empty: the system's.
    QString language() const;
    void setLanguage(const QString& code);
    // Empty: the same as that, if Windfall has blocks in it.
    QString blockLanguage() const;
    void setBlockLanguage(const QString& code);

    Contrast contrast() const;
    void setContrast(Contrast contrast);

    // Until the user chooses, it is that of the computer's region.
    CsvStyle csvStyle() const;
    void setCsvStyle(CsvStyle style);

    bool hasSmallStage() const;
    void setSmallStage(bool small);

    // In pixels. 0 is whatever suits the window.
    enum class Panel { Side, Stage, SideWithPlot, StageWithPlot, Reading, Palette };
    QMap<Panel, int> panelSizes() const;
    void setPanelSize(Panel panel, int size);

    bool isPaletteFolded() const;
    void setPaletteFolded(bool folded);

    QByteArray windowGeometry() const;
    void setWindowGeometry(const QByteArray& geometry);

    // Their places, newest first.
    QStringList recentFiles() const;
    void addRecentFile(const QString& place);

private:
    Store& storeFor(const QString& name) const;
    QByteArray read(const QString& name) const;
    void write(const QString& name, const QByteArray& value);

    Store& m_store;
    Store& m_ofLearner;
};

} // namespace windfall
