#include "blocks/categories/categories.h"

namespace windfall {

const Catalogue& Catalogue::standard()
{
    static const Catalogue standardRows = [] {
        Catalogue catalogue;
        catalogue.add(rows::motionCategory());
        catalogue.add(rows::looksCategory());
        catalogue.add(rows::soundCategory());
        catalogue.add(rows::eventsCategory());
        catalogue.add(rows::controlCategory());
        catalogue.add(rows::sensingCategory());
        catalogue.add(rows::operatorsCategory());
        catalogue.add(rows::variablesCategory());
        catalogue.add(rows::listsCategory());
        catalogue.add(rows::myBlocksCategory());
        catalogue.add(rows::penCategory());
        catalogue.add(rows::musicCategory());
        catalogue.add(rows::makeyMakeyCategory());
        return catalogue;
    }();
    return standardRows;
}

} // namespace windfall
