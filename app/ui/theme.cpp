#include "app/ui/theme.h"

#include "blocks/language/block_language.h"
#include "blocks/language/interface_language.h"
#include "sprites/drawing/fonts.h"

#include <QApplication>
#include <QFile>
#include <QLocale>
#include <QProxyStyle>
#include <QRegularExpression>
#include <QToolTip>

namespace windfall {
namespace {

constexpr const char* contrastProperty = "windfallHighContrast";

constexpr ThemeColours orchardColours = {
    .window = QColor(0xF8, 0xF2, 0xE8),
    .surface = QColor(0xFF, 0xFF, 0xFF),
    .sunken = QColor(0xFC, 0xF9, 0xF3),
    .hover = QColor(0xF1, 0xE9, 0xDB),
    .border = QColor(0xE4, 0xDA, 0xC9),
    .strongBorder = QColor(0xCB, 0xBF, 0xAB),
    .text = QColor(0x35, 0x28, 0x4A),
    .mutedText = QColor(0x6A, 0x60, 0x7C),
    .disabledText = QColor(0xAE, 0xA7, 0xB6),
    .accent = QColor(0x0B, 0x80, 0x77),
    .strongAccent = QColor(0x08, 0x63, 0x5C),
    .softAccent = QColor(0xD8, 0xF2, 0xED),
    .onAccent = QColor(0xFF, 0xFF, 0xFF),
    .bar = QColor(0x0B, 0x73, 0x6C),
    .danger = QColor(0xCC, 0x33, 0x42),
    .softDanger = QColor(0xFD, 0xE6, 0xE6),
    .warning = QColor(0xA3, 0x5C, 0x00),
    .softWarning = QColor(0xFF, 0xF2, 0xCC),
    .success = QColor(0x25, 0x82, 0x3B),
    .highlight = QColor(0xFF, 0xCB, 0x3D),
};

constexpr ThemeColours highContrastColours = {
    .window = QColor(0xFF, 0xFF, 0xFF),
    .surface = QColor(0xFF, 0xFF, 0xFF),
    .sunken = QColor(0xFF, 0xFF, 0xFF),
    .hover = QColor(0xDD, 0xDD, 0xDD),
    .border = QColor(0x33, 0x33, 0x33),
    .strongBorder = QColor(0x00, 0x00, 0x00),
    .text = QColor(0x00, 0x00, 0x00),
    .mutedText = QColor(0x22, 0x22, 0x22),
    .disabledText = QColor(0x76, 0x76, 0x76),
    .accent = QColor(0x00, 0x3A, 0xB8),
    .strongAccent = QColor(0x00, 0x22, 0x70),
    .softAccent = QColor(0xD0, 0xE0, 0xFF),
    .onAccent = QColor(0xFF, 0xFF, 0xFF),
    .bar = QColor(0x00, 0x00, 0x00),
    .danger = QColor(0xA0, 0x00, 0x10),
    .softDanger = QColor(0xFF, 0xE8, 0xE8),
    .warning = QColor(0x66, 0x38, 0x00),
    .softWarning = QColor(0xFF, 0xF4, 0xB8),
    .success = QColor(0x00, 0x5A, 0x18),
    .highlight = QColor(0xFF, 0xD4, 0x00),
};

// The same base on every platform, with the habits that a style sheet cannot set.
class BaseStyle final : public QProxyStyle {
public:
    BaseStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override
    {
        switch (hint) {
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_ComboBox_Popup:
        case SH_UnderlineShortcut:
        case SH_EtchDisabledText:
            return 0;
        case SH_Slider_AbsoluteSetButtons:
            return Qt::LeftButton;
        default:
            return QProxyStyle::styleHint(hint, option, widget, result);
        }
    }
};

QPalette paletteOf(const ThemeColours& colours)
{
    QPalette palette(colours.surface, colours.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.disabledText);
    }
    palette.setColor(QPalette::Base, colours.surface);
    palette.setColor(QPalette::AlternateBase, colours.sunken);
    palette.setColor(QPalette::Mid, colours.border);
    palette.setColor(QPalette::Dark, colours.strongBorder);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, colours.onAccent);
    palette.setColor(QPalette::PlaceholderText, colours.mutedText);
    palette.setColor(QPalette::Link, colours.accent);
    return palette;
}

QString styleSheetOf(const ThemeColours& colours)
{
    const QHash<QString, QColor> named = {
        {"window", colours.window},
        {"surface", colours.surface},
        {"sunken", colours.sunken},
        {"hover", colours.hover},
        {"border", colours.border},
        {"strongBorder", colours.strongBorder},
        {"text", colours.text},
        {"mutedText", colours.mutedText},
        {"disabledText", colours.disabledText},
        {"accent", colours.accent},
        {"strongAccent", colours.strongAccent},
        {"softAccent", colours.softAccent},
        {"onAccent", colours.onAccent},
        {"bar", colours.bar},
        {"danger", colours.danger},
        {"softDanger", colours.softDanger},
        {"warning", colours.warning},
        {"softWarning", colours.softWarning},
        {"success", colours.success},
        {"highlight", colours.highlight},
    };
    QFile file(QStringLiteral(":/theme/style.qss"));
    const QString pattern = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    QString sheet;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : QRegularExpression(R"(@(\w+))").globalMatch(pattern)) {
        Q_ASSERT(named.contains(match.captured(1)));
        sheet += pattern.mid(copied, match.capturedStart() - copied) + named.value(match.captured(1)).name();
        copied = match.capturedEnd();
    }
    return sheet + pattern.mid(copied);
}

} // namespace

void applyTheme(Contrast contrast)
{
    if (!qApp->property(contrastProperty).isValid())
        QApplication::setStyle(new BaseStyle);
    qApp->setProperty(contrastProperty, contrast == Contrast::High);
    QApplication::setPalette(paletteOf(themeColours()));
    qApp->setStyleSheet(styleSheetOf(themeColours()));
    // Last, since a style sheet brings back the system's own fonts for menus and messages.
    QApplication::setFont(interfaceFont());
    QToolTip::setFont(interfaceFont());
}

const ThemeColours& themeColours()
{
    return isHighContrast() ? highContrastColours : orchardColours;
}

bool isHighContrast()
{
    return qApp->property(contrastProperty).toBool();
}

QFont interfaceFont(int pixelSize, QFont::Weight weight)
{
    const QStringView cjkFamily = interfaceLanguage() == u"zh_CN" ? cjkFontFamily : traditionalFontFamily;
    loadFontFamily(plainFontFamily);
    // Those files are large, so an English interface leaves the odd Chinese name to the system.
    if (interfaceLanguage().startsWith(u"zh"))
        loadFontFamily(cjkFamily);
    QFont font;
    QStringList families = {plainFontFamily.toString(), cjkFamily.toString()};
    // Noto's Arabic needs lines half as high again.
    if (QLocale().textDirection() == Qt::RightToLeft || blockLanguage().isRightToLeft())
        families.insert(1, "DejaVu Sans");
    font.setFamilies(families);
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(pixelSize);
    font.setWeight(weight);
    return font;
}

} // namespace windfall
