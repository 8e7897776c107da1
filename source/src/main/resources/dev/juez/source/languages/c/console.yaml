support: [conio.h, dos.h, keyboard.h, microsoft.h, pch.h, sdkddkver.h, stdafx.h, tchar.h, windows.h, zeroed_memory.h]
zeroing: [-ftrivial-auto-var-init=zero]
# Any other crash is a signal.
crash_report: 'Sanitizer|: runtime error: |^terminate called |Assertion .*failed|error while loading shared'
adaptations:
  - find: '\A'
    compile: ['-I{build}/console']

  # Pauses, sleeps and commands for the screen.
  - find: '(?<![\w.])((?:std::|::)?system)\s*+\('
    statement: true
    put: (void)
  - find: '(?<![\w.])(_?sleep|usleep|nanosleep|(?:std::)?(?:this_thread::)?sleep_for)\s*+\('
    statement: true
    unless: 'pthread_create|\bj?thread\s*[\w(>]{2}|\basync\b|#\s*define\s+u?sleep'
    put: (void)
  - find: '(?<![\w.])(_?getche?\s*+\(\s*+\))\s*+;'
    statement: true
    put: (void)0
  - find: '\breturn\s++(_?getche?\s*+\(\s*+\))\s*+;\s*+}\s*+\z'
    put: '0'
  - find: '(?<![\w.])((?:getchar|(?:std::)?cin\s*+\.\s*+get)\s*+\(\s*+\)|(?:std::)?cin\.ignore\([^;]*\))\s*+;'
    statement: true
    after_pause_prompt: true
    put: juez_pause()
    compile: [-include, '{build}/console/keyboard.h']
  - find: '(?<![\w.])(while\s*+\(\s*+(?:getchar|(?:std::)?cin\.get)\s*+\(\s*+\)\s*+!=\s++\))\s*+;'
    statement: true
    after_pause_prompt: true
    put: juez_pause()
    compile: [-include, '{build}/console/keyboard.h']
  # Waiting for Enter would never end once the input has.
  - find: '\bwhile\s*+\(\s*+(?:getchar|(?:std::)?cin\.get)\s*+\(\s*+\)\s*+!=\s++(\))\s*+(?:;|\{\s*+})'
    put: '&& !feof(stdin))'
    compile: [-include, stdio.h]

  # The keyboard.
  - find: ['((?:\bstd::)?\b(?:(?:fflush|rewind|_*fpurge)\s*+\(\s*+stdin\s*+\)|(?:cin\s*+\.\s*+sync|_?flushall)\s*+\(\s*+\)',
           '|setbuf\s*+\(\s*+stdin\s*+,\s*+NULL\s*+\)|fseek\s*+\(\s*+stdin\s*+,\s*+0\s*+,\s*+SEEK_END\s*+\)))']
    put: juez_drop_line()
    compile: [-include, '{build}/console/keyboard.h']
  - find: '(?<![\w.>])(_?(getche?|kbhit))\s*+\('
    unless: 'curses\.h'
    compile: ['-D$1=juez_$2', -include, '{build}/console/keyboard.h']
  - find: 'getche?\b[\s\S]{0,300}?[=!]=\s*+(?:13\b|''\\r''|ENTER\b)'
    sees_strings: true
    compile: [-DJUEZ_READS_ENTER]
  - find: '\A[\s\S]*?getche?\b[\s\S]{0,300}?[=!]=\s*+(''[nN]'')'
    sees_strings: true
    compile: ['-DJUEZ_KEY_FOR_NO=$1']

  # Functions that only Borland's and Microsoft's libraries have.
  - find: ['(?<![\w.>])(clrscr|clreol|gotoxy|textcolor|textbackground|textattr|delay|sound|nosound|highvideo|lowvideo',
           '|normvideo|_setcursortype|Sleep|Beep)\s*+\(']
    unless: 'graphics\.h'
    compile: ['-D$1=juez_ignore', -include, '{build}/console/microsoft.h']
  - find: ['(?<![\w.>])(_?((?:f|s)?scanf_s|(?:f|s)?printf_s|gets_s|strn?cpy_s|strn?cat_s|strtok_s|strnlen_s|fopen_s|memcpy_s',
           '|str(?:upr|lwr)(?:_s)?|strrev|stricmp|strcmpi|strnicmp|itoa(?:_s)?|countof|cprintf))\s*+\(']
    compile: ['-D$1=juez_$2', -include, '{build}/console/microsoft.h']

  - find: '\b(__int64)\b'
    unless: '#\s*define\s+__int64|\b__int64\s*;'
    put: long long
  # Types of windows.h whose names many programs have for their own.
  - find: '(?<![\w:])(byte|boolean)\s++\w'
    unless: '\A(?![\s\S]*(?i:windows\.h))|\b(?:byte|boolean)\s*[;={]|#\s*define\s+(?:byte|boolean)\b'
    put: unsigned char
  - find: '%[-+\d]*+(I64)[diuxX]'
    sees_strings: true
    put: ll

  # A Spanish locale would read 2.5 as 2, and most machines have none under Windows' name for it.
  - find: '\bsetlocale\s*+\(\s*+LC_\w++\s*+,(\s{3,}+)\)'
    put: '""'
  - find: '(?<![\w.>])(malloc)\s*+\('
    compile: [-include, '{build}/console/zeroed_memory.h']
  - find: '\btext(?:color|background|attr)\s*+\(\s*+[A-Z]{3}'
    unless: '#\s*define\s+(?:RED|BLUE|GREEN|WHITE)\b|\benum\b[^;]*\b(?:RED|BLUE|GREEN|WHITE)\b'
    compile: [-DJUEZ_BORLAND_COLOURS]
