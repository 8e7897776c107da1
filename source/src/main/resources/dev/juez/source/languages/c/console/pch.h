/* Visual Studio puts this header in a project, empty, and students seldom hand it in. */
