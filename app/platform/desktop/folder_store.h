#pragma once

#include "projects/restore/store.h"

namespace windfall {

// A key is a file's path inside a folder, and a claim is a lock file there. Settings are the lines of one
// INI file, which a school can prepare.
class FolderStore : public Store {
public:
    FolderStore(QString folder, QString settingsFile);

    QList<Entry> list(const QString& group) const override;
    Result<QByteArray> read(const QString& key) const override;
    Result<> write(const QString& key, const QByteArray& bytes) override;
    void remove(const QString& key) override;
    std::unique_ptr<Claim> claim(const QString& name) override;

    QString pathOf(const QString& key) const { return m_folder + u'/' + key; }

private:
    QString m_folder;
    QString m_settingsFile;
};

} // namespace windfall
