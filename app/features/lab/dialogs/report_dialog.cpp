#include "app/features/lab/dialogs/report_dialog.h"

#include "app/features/lab/dialogs/lab_form.h"
#include "app/features/lab/report/lab_report.h"
#include "app/ui/dialogs.h"
#include "app/ui/file_dialogs.h"
#include "app/ui/notice.h"

#include <QCoreApplication>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace windfall {
namespace {

class ReportForm final : public LabForm {
    Q_DECLARE_TR_FUNCTIONS(ReportDialog)

public:
    ReportForm(QWidget* parent, Lab& lab, Stretch frames)
        : LabForm(parent, tr("Lab Report"),
                  tr("The report has your words, the plots with their fits, the stage and your scripts.")),
          m_lab(lab)
    {
        addLine("reportTitle", tr("Title"), &ReportWords::title)->setPlaceholderText(lab.projectName());
        addLine("reportAuthor", tr("Your name"), &ReportWords::author);
        addParagraph("reportQuestion", tr("My question"), &ReportWords::question,
                     tr("What did you want to find out?"));
        addParagraph("reportPrediction", tr("What I expected"), &ReportWords::prediction,
                     tr("What did you think would happen, and why?"));
        addParagraph("reportFindings", tr("What I found"), &ReportWords::findings,
                     tr("What do the plots show? Were you right?"));
        addButtons(tr("Save Report…"), tr("Close"));
        resizeWithinWindow(*this, {640, 500});
        connect(this, &QDialog::accepted, parent, [parent, &lab, frames] { save(parent, lab, frames); });
    }

private:
    using Part = QString ReportWords::*;

    void keep(Part part, const QString& text)
    {
        m_lab.changeWork([&](Notebook& notebook) { notebook.words.*part = text; });
    }

    QLineEdit* addLine(const char* name, const QString& label, Part part)
    {
        auto* field = new QLineEdit(m_lab.notebook().words.*part);
        field->setObjectName(name);
        field->setAccessibleName(label);
        connect(field, &QLineEdit::textEdited, this, [this, part](const QString& text) { keep(part, text); });
        addRow(label, {field});
        return field;
    }

    void addParagraph(const char* name, const QString& label, Part part, const QString& prompt)
    {
        auto* field = new QPlainTextEdit(m_lab.notebook().words.*part);
        field->setObjectName(name);
        field->setAccessibleName(label);
        field->setPlaceholderText(prompt);
        field->setTabChangesFocus(true);
        connect(field, &QPlainTextEdit::textChanged, this,
                [this, part, field] { keep(part, field->toPlainText()); });
        addRow(label, {field});
    }

    static void save(QWidget* parent, const Lab& lab, Stretch frames)
    {
        saveFileAs(parent,
                   {.title = tr("Save the Report"),
                    .type = {tr("Web pages"), {"html"}},
                    .name = reportTitle(lab),
                    .bytes = labReport(lab, frames).toUtf8()},
                   [parent](const UserFile& saved) {
                       showToast(parent,
                                 tr("Saved \"%1\". Open it in a browser to print it.").arg(saved.name));
                   });
    }

    Lab& m_lab;
};

} // namespace

void writeLabReport(QWidget* parent, Lab& lab, Stretch frames)
{
    (new ReportForm(parent, lab, frames))->open();
}

} // namespace windfall
