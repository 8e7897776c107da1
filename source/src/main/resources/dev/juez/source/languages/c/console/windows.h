/* The part of Windows' interface with which beginners colour the console and move its cursor. None of it shows. */
#ifndef JUEZ_WINDOWS_H
#define JUEZ_WINDOWS_H
/* The real header brings these, and programs rely on it. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "microsoft.h"

typedef void *HANDLE, *HWND;
typedef int BOOL;
typedef short SHORT;
typedef long LONG;
typedef char CHAR, TCHAR;
typedef const char *LPCSTR;
typedef unsigned char BYTE;
typedef unsigned short WORD;
typedef unsigned UINT, DWORD;
typedef struct _COORD { SHORT X, Y; } COORD;
typedef struct { SHORT Left, Top, Right, Bottom; } SMALL_RECT;
typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
typedef struct {
    COORD dwSize, dwCursorPosition;
    WORD wAttributes;
    SMALL_RECT srWindow;
    COORD dwMaximumWindowSize;
} CONSOLE_SCREEN_BUFFER_INFO;

#define TRUE 1
#define FALSE 0
#define WINAPI
#define TEXT(text) text
#define MAX_PATH 260
#define CP_UTF8 65001
#define INVALID_HANDLE_VALUE ((HANDLE) -1)
#define STD_INPUT_HANDLE ((DWORD) -10)
#define STD_OUTPUT_HANDLE ((DWORD) -11)
#define STD_ERROR_HANDLE ((DWORD) -12)
#define ENABLE_PROCESSED_OUTPUT 1
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 4
#define SW_MAXIMIZE 3
#define FOREGROUND_BLUE 0x01
#define FOREGROUND_GREEN 0x02
#define FOREGROUND_RED 0x04
#define FOREGROUND_INTENSITY 0x08
#define BACKGROUND_BLUE 0x10
#define BACKGROUND_GREEN 0x20
#define BACKGROUND_RED 0x40
#define BACKGROUND_INTENSITY 0x80

#define GetStdHandle(which) ((HANDLE) 1)
#define GetConsoleWindow() ((HWND) 1)
#define GetConsoleOutputCP() CP_UTF8
#define GetConsoleCP() CP_UTF8
#define GetConsoleMode(console, mode) juez_ignore(console, *(mode) = 0)
#define GetConsoleCursorInfo juez_ignore
#define SetConsoleCursorInfo juez_ignore
#define SetConsoleCursorPosition(...) juez_ignore(0)
#define SetConsoleScreenBufferSize(...) juez_ignore(0)
#define SetConsoleWindowInfo juez_ignore
#define SetConsoleTextAttribute juez_ignore
#define SetConsoleOutputCP juez_ignore
#define SetConsoleCP juez_ignore
#define SetConsoleMode juez_ignore
#define SetConsoleTitle juez_ignore
#define SetConsoleTitleA juez_ignore
#define SetConsoleTitleW juez_ignore
#define FillConsoleOutputCharacter(...) juez_ignore(0)
#define FillConsoleOutputCharacterA(...) juez_ignore(0)
#define FillConsoleOutputAttribute(...) juez_ignore(0)
#define FlushConsoleInputBuffer juez_ignore
#define ShowWindow juez_ignore

static __inline__ BOOL GetConsoleScreenBufferInfo(HANDLE console, CONSOLE_SCREEN_BUFFER_INFO *info) {
    CONSOLE_SCREEN_BUFFER_INFO usual = {{80, 25}, {0, 0}, 7, {0, 0, 79, 24}, {80, 25}};
    *info = usual;
    return console != 0;
}
#endif
