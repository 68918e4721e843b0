#pragma once

#include "app/document/document.h"

namespace windfall {

class MonitorView;

// Keeps a MonitorView on the stage for each monitor that has been shown, and finds room for those that have
// no position.
class MonitorLayer : public QObject {
    Q_OBJECT

public:
    MonitorLayer(Document& document, QWidget* stage);

    void followRun();
    void setScale(double scale);
    void setEditable(bool editable);

    // Null unless a monitor with this label is on the stage.
    MonitorView* find(const QString& label) const;

Q_SIGNALS:
    void monitorAdded();
    void monitorClicked(const windfall::Monitor& monitor);

private:
    MonitorView* makeView(const Monitor& monitor);
    void clear();

    Document& m_document;
    QWidget* m_stage;
    QHash<std::pair<SpriteId, QString>, MonitorView*> m_views; // Sprites' reporters may share an id.
    double m_scale = 1;
    bool m_isEditable = true;
};

} // namespace windfall
