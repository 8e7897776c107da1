/* Visual Studio includes this to choose a version of Windows, which means nothing here. */
