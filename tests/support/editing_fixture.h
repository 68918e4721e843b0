#pragma once

#include "app/features/assets/tile_view.h"
#include "app/features/stage/sprites/sprite_pane.h"
#include "app/features/window/workbench.h"
#include "projects/files/text/project_text.h"
#include "tests/support/classroom_fixtures.h"
#include "tests/support/editor_driver.h"
#include "tests/support/window_fixture.h"

#include <QClipboard>
#include <QLabel>

namespace windfall {

// For tests that make things in the whole window.
class EditingFixture : public WindowFixture {
protected:
    Workbench& workbench() { return m_window->workbench(); }
    EditorDriver user() { return EditorDriver(workbench().codeEditor()); }

    static QString toast()
    {
        const auto* label = EditorDriver::shown<QLabel>("toast");
        return label ? label->text() : QString();
    }

    void openText(const QString& text)
    {
        m_window->session().startProject(must(projectFromText(text)), {});
        gestures::settle();
    }

    void paste(const QString& text)
    {
        QGuiApplication::clipboard()->setText(text);
        user().key(Qt::Key_V, Qt::ControlModifier);
    }

    bool isInView(const BlockId& block)
    {
        const QRect rect = user().workspace().viewRectOf({block});
        return !rect.isNull()
               && user().workspace().viewport()->rect().contains({rect.topLeft(), rect.bottomLeft()});
    }

    // In the window.
    QPoint pointOnTile(const TileView& view, int index)
    {
        return user().pointIn(*view.viewport(), view.tileRect(index).center());
    }
};

} // namespace windfall
