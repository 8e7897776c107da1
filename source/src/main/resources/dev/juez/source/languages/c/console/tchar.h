/* Visual Studio's names for main and its arguments. */
#ifndef JUEZ_TCHAR_H
#define JUEZ_TCHAR_H
typedef char _TCHAR;
#define _tmain main
#define _T(text) text
#endif
