#include "app/ui/icons.h"

#include "app/ui/theme.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace windfall {
namespace {

class TintedSvgEngine final : public QIconEngine {
public:
    TintedSvgEngine(QString path, QColor colour, QColor checkedColour)
        : m_path(std::move(path)), m_colour(colour), m_checkedColour(checkedColour)
    {
    }

    QIconEngine* clone() const override { return new TintedSvgEngine(m_path, m_colour, m_checkedColour); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const double density = painter->device()->devicePixelRatioF();
        const double zoom = std::max(1.0, std::hypot(painter->transform().m11(), painter->transform().m12()));
        const int side = std::min(rect.width(), rect.height());
        const int pixels = qRound(side * density * zoom);
        const QRect square(rect.x() + (rect.width() - side) / 2, rect.y() + (rect.height() - side) / 2, side,
                           side);
        painter->drawPixmap(square, pixmap({pixels, pixels}, mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(size.width(), size.height());
        const QColor colour = state == QIcon::On ? m_checkedColour : m_colour;
        const double opacity = mode == QIcon::Disabled ? 0.35 : 1;
        const QString key = QStringLiteral("%1 %2 %3 %4").arg(m_path, colour.name()).arg(side).arg(opacity);
        QPixmap drawn;
        if (side > 0 && !QPixmapCache::find(key, &drawn)) {
            drawn = draw(side, colour, opacity);
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

    QSize actualSize(const QSize& size, QIcon::Mode, QIcon::State) override
    {
        const int side = std::min(size.width(), size.height());
        return {side, side};
    }

private:
    QPixmap draw(int side, const QColor& colour, double opacity) const
    {
        QFile file(m_path);
        QByteArray svg = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        QSvgRenderer renderer(svg.replace("currentColor", colour.name().toLatin1()));
        renderer.setAspectRatioMode(Qt::KeepAspectRatio);
        renderer.render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        painter.fillRect(image.rect(), QColor::fromRgbF(0, 0, 0, float(opacity)));
        painter.end();
        return QPixmap::fromImage(image);
    }

    QString m_path;
    QColor m_colour;
    QColor m_checkedColour;
};

QIcon tintedIcon(const QString& name, const QColor& colour, const QColor& checkedColour)
{
    const QString path = (name.contains(u'/') ? ":/icons/" : ":/icons/ui/") + name + ".svg";
    if (!QFile::exists(path)) {
        qWarning("There is no icon %s", qPrintable(path));
        return {};
    }
    return QIcon(new TintedSvgEngine(path, colour, checkedColour));
}

} // namespace

QIcon themeIcon(const QString& name)
{
    return tintedIcon(name, themeColours().text, themeColours().accent);
}

QIcon themeIcon(const QString& name, const QColor& colour)
{
    return tintedIcon(name, colour, colour);
}

QString backIconName()
{
    return QGuiApplication::isRightToLeft() ? QStringLiteral("right") : QStringLiteral("left");
}

QString onwardIconName()
{
    return QGuiApplication::isRightToLeft() ? QStringLiteral("left") : QStringLiteral("right");
}

} // namespace windfall
