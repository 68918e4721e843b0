#pragma once

namespace windfall {

class Document;
class Workbench;

// From now on, an undo or redo goes to the tab and the place where it acts, and says what it did unless that
// was in view already.
void showWhatIsUndone(Document& document, Workbench& workbench);

} // namespace windfall
