#pragma once

#include "blocks/catalogue.h"
#include "sprites/model/project.h"

namespace windfall {

// The sprites' first scripts as pictures of blocks, under their names, in the interface's language.
QString scriptsHtml(const QList<Sprite>& sprites, const Catalogue& catalogue = Catalogue::standard());

// For a page on paper that has such scripts.
inline constexpr QLatin1String printedPageStyle(R"(
@page { margin: 16mm }
body { font: 15px/1.45 "Noto Sans", system-ui, sans-serif; color: #2b2540; margin: 2em auto; max-width: 700px; padding: 0 1em; overflow-wrap: anywhere }
@media print { body { margin: 0 auto; padding: 0; font-size: 10.5pt } }
h1 { margin: 0 } h2 { color: #0b736c; font-size: 1.2em; margin: 1.3em 0 .3em } h3 { font-size: 1em; margin: .8em 0 .3em }
h2, h3 { break-after: avoid }
p { margin: 0 0 .4em } img { max-width: 100% }
.words { white-space: pre-wrap } .note { color: #5f5a73 }
.script { display: inline-block; vertical-align: top; margin: 0 1em .8em 0; max-width: 100%; break-inside: avoid }
.script img { max-height: 235mm; object-fit: contain; object-position: left top }
)");

} // namespace windfall
