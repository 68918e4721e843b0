#pragma once

#include "sprites/svg/markup.h"

// An SVG file as a tree for editing. Unlike svg::readMarkup(), which keeps what Scratch would draw, this
// keeps everything: comments, metadata, and elements and attributes that mean nothing here.

namespace windfall {

// A file that is not well-formed XML gives what svg::readMarkup() can make of it.
Result<svg::Element> readSvgSource(const QByteArray& bytes);
QByteArray writeSvgSource(const svg::Element& root);

} // namespace windfall
