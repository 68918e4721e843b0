#pragma once

#include "app/features/editor/scene/script_scene.h"
#include "sprites/model/project.h"

#include <QGraphicsView>

namespace windfall {

// A project's scripts in one column, only to be read.
class ScriptViewer : public QGraphicsView {
    Q_OBJECT

public:
    explicit ScriptViewer(QWidget* parent = nullptr);
    ~ScriptViewer() override;

    // Sprites whose scripts are still those of the starter come last.
    void showScripts(const Project& project, const Project& starter);
    const Scripts& scripts() const { return m_scene->scripts(); }

private:
    void addHeading(const QString& text, double y);

    BlockStyle m_style;
    std::unique_ptr<ScriptScene> m_scene;
};

} // namespace windfall
