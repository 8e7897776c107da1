position: 1
adapter: dev.juez.source.c.CAdapter
extensions: [c]
headers: [h, inc]
compiler: [gcc, clang, cc]
install: {linux: sudo apt install gcc, mac: xcode-select --install, windows: 'https://www.msys2.org'}
reads: ['{compiler-home}/lib', '{compiler-home}/lib64']
compiler_reads: ['{compiler-home}/bin', '{compiler-home}/libexec', '{compiler-home}/include',
                 '{compiler-home}/*-linux*', /etc/ld.so.conf, /etc/ld.so.conf.d]
standard: gnu11
# On Windows and macOS the stack's size is fixed when a program is linked.
system_flags: {windows: '-Wl,--stack,536870912', mac: '-Wl,-stack_size,0x20000000'}
retries:
  # In C23, these need no header.
  - when: 'error: (?:(?:unknown type name|use of undeclared identifier) \W{1,3}(?:bool|true|false)\b|\W{1,3}(?:bool|true|false)\W{1,3} undeclared)'
    add: [-include, stdbool.h]
  # gcc 14 and clang 16 refuse the textbook C of which earlier versions only warned.
  - when: 'error: .*\[-W(?:implicit-|int-conversion|incompatible-|return-mismatch|declaration-missing)'
    add: [-fpermissive, -Wno-error=implicit-int, -Wno-error=implicit-function-declaration,
          -Wno-error=int-conversion, -Wno-error=incompatible-pointer-types]
# A problem's own header may be included as <grader.h>, and never hides one of the system's.
compile: ['{compiler}', -x, c, '-std={standard}', -O2, -pipe, -DONLINE_JUDGE, -idirafter, ., -o, '{program}',
          '{sources}', -lm, -pthread, '{flags}']
# Before glibc 2.34, threads in a static program need all of libpthread.
shortcuts:
  - [-static, -s, '-Wl,--whole-archive,-lpthread,--no-whole-archive', -fuse-ld=gold]
  - [-static, -s, '-Wl,--whole-archive,-lpthread,--no-whole-archive']
# A static C library would call a program's own strcmp or free in place of its own.
no_shortcuts: '^\w[\w \t*]{0,60}[ \t*](?:(?:str|mem|wcs)[a-z]++|qsort|bsearch|free|[cm]alloc|realloc|getenv|exit|abort)\s*+[(;=,\[]'
run: ['{program}']
# The last two catch what the sanitizers miss: a string or a std::array that overflows into its struct's next member.
# An array of length 0, and a null pointer with a length of 0, do no harm.
sanitize: [-O1, -g1, -w, -fno-omit-frame-pointer, '-fsanitize=address,undefined,float-cast-overflow',
           '-fno-sanitize=vla-bound,nonnull-attribute', -fno-sanitize-recover=all, -U_FORTIFY_SOURCE,
           -D_FORTIFY_SOURCE=2, -D_GLIBCXX_ASSERTIONS]
console: [c]
sample: |
  #include <stdio.h>
  int main(void) { puts("4"); }
ignored:
  - '//.*'
  - '/\*(?s:.*?)(?:\*/|\z)'
  - '(?<!include[ \t]{0,8})"(?:[^"\\\n]++|\\.)*+"'
  - '''(?:[^''\\\n]|\\.)'''
looks_like: '\A(?!(?s:.*?)(?:namespace|std::|#\s*+include\s*+<(?:\w++>|bits/)))(?s:.*?)#\s*+include\s*+<\w++\.h>'
entry: '\bmain\s*+\('
uses: '#[ \t]*+include[ \t]*+"([^"\n]++)"'
defines:
  - '\b(?!(?:main|if|for|while|switch|catch|sizeof|operator)\b)(\w++)\s*+\((?:[^(){};]|\([^(){};]*+\)){0,300}+\)\s*+(?:(?:const|noexcept)\s*+)*+\{'
  - '\b(?:class|struct)\s++(\w++)\s*+[:{]'
library: [algorithm, array, assert.h, bits/stdc++.h, bitset, cassert, cctype, chrono, climits, cmath, cstdint, cstdio,
          cstdlib, cstring, ctime, ctype.h, deque, float.h, fstream, functional, iomanip, iostream, iterator, limits,
          limits.h, list, locale.h, map, math.h, memory, numeric, queue, random, set, sstream, stack, stdbool.h,
          stddef.h, stdint.h, stdio.h, stdlib.h, string, string.h, time.h, tuple, unistd.h, unordered_map,
          unordered_set, utility, vector]
unresolved: ['undefined reference to .(?:\w++::)*+(\w++)', '^ +"_?(?:\w++::)*+(\w++).*", referenced from']
# A header in quotes is the student's own, and a C++ header in a C program is the student's mistake.
missing:
  # Courses' libraries, which their students include in quotes too.
  - 'fatal error: ''?((?:cs50|simpio|genlib)\.h)'
  - 'fatal error: ''?(?!bits/)([^\s:'']+\.h)(?:: No such file|'' file not found).*\n.*include\s*<'
  - 'fatal error: ''?(conio\.h|windows\.h)'
  # A part of windows.h that console mode does not supply.
  - '(?:undefined reference to |error: |type name |undeclared identifier ).((?:(?:[GS]et|Read|Write|Peek|Scroll)(?:Current)?Console|CONSOLE_|MessageBox|PlaySound|ShellExecute|GetAsyncKeyState|GetKeyState|GetTickCount|Get(?:Local|System)Time|SYSTEMTIME|INPUT_RECORD|LARGE_INTEGER|CreateThread)\w*+)'
crash: ['^terminate called .*', '^libc\+\+abi.*', 'Assertion .{1,300} failed.*']
out_of_memory: 'bad_alloc'
no_exit_code: '\bvoid\s++main\s*+\('
other_judges:
  icpc_build_scripts: true
  cms_grader_extension: c
  omegaup_name: c11-gcc
