// Prints the opcode of every block that Windfall itself can put into a project, one on each line.

#include "blocks/catalogue.h"
#include "blocks/notation/unread.h"

#include <QTextStream>

int main()
{
    QTextStream output(stdout);
    output << windfall::unreadOpcode << '\n';
    for (const auto& category : windfall::Catalogue::standard().categories()) {
        for (const windfall::BlockSpec& spec : category->blocks) {
            output << spec.opcode << '\n';
            for (const windfall::Argument& argument : spec.arguments) {
                if (!argument.shadowOpcode.isEmpty())
                    output << argument.shadowOpcode << '\n';
            }
        }
    }
}
