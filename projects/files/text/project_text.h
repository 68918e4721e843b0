#pragma once

#include "blocks/language/block_language.h"
#include "blocks/notation/notice.h"
#include "blocks/result.h"
#include "sprites/model/project.h"

// A whole project as one text: scripts, between declarations that forums take for comments.
//
//     //@ variable gravity: -1
//     //@ sprite Ball: y 100, size 50
//     //@ costume red: circle 20 #ff0000
//     when flag clicked
//     change y by (gravity)
//
// docs/notation.md lists the declarations. Pictures and sounds keep only their names.

namespace windfall {

struct ProjectReading {
    Project project;
    TextNotices notices;
};

// Fails on a declaration that makes no sense, and on text in which no block or declaration can be read.
Result<ProjectReading> readProjectText(QStringView text, const Catalogue& catalogue = Catalogue::standard());

// For text that ought to be faultless: a line that cannot be read is an error too.
Result<Project> projectFromText(QStringView text, const Catalogue& catalogue = Catalogue::standard());

QString writeProjectText(const Project& project, const BlockLanguage& language = BlockLanguage::english(),
                         const Catalogue& catalogue = Catalogue::standard());

} // namespace windfall
