#include "app/program.h"

int main(int argc, char** argv)
{
    return windfall::runProgramWithoutConsole(argc, argv);
}
