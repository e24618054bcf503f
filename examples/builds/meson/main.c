#define PLANETS_IMPLEMENTATION
#include "planets_tables.h"

#include <stdio.h>

int main(void)
{
    for (int i = 0; i < PLANETS_Planets_COUNT; i++)
        printf("%s %d\n", planets_Planets[i].Name, planets_Planets[i].Moons);
}
