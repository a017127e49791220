

// ktour adds this to the end of solution.cpp. The solution's macros reach it, so its names are odd.
auto ktour_set = ktour_solve = [](KtourCall ktour) { return ktour_spell(CALL); };
