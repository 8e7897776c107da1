/* What Visual Studio puts in a project's header of this name, which students seldom hand in. */
#include <stdio.h>
#include <tchar.h>
