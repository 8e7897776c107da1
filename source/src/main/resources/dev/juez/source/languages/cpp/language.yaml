position: 2
like: c
extensions: [cpp, cc, cxx, c++]
shared_extensions: [C]
headers: [h, hpp, hh, hxx, inc, inl, tpp]
compiler: [g++, clang++, c++]
install: {linux: sudo apt install g++, mac: xcode-select --install, windows: 'https://www.msys2.org'}
# C++20 is much slower to compile, and refuses idioms such as `cin >> s + 1`.
# Older tools teach `int size;` after `using namespace std`, which C++17 refuses, and `gets`, which C++14 does.
# In C++98, `end`, `next` and `move` are free names too.
standard: [gnu++17, gnu++2a, gnu++14, gnu++11, gnu++98]
# gcc's optimiser takes it that no function ends without a return, and runs on into other code. With these it returns.
retries:
  - when: 'warning: .*\[-Wreturn-type]'
    add: [-fsanitize=unreachable, -fsanitize-undefined-trap-on-error]
missing:
  # Courses' libraries, which their students include in quotes too.
  - 'fatal error: ''?((?:cs50|simpio|genlib)\.h)'
  - 'fatal error: ''?([^\s:'']+)(?:: No such file|'' file not found).*\n.*include\s*<'
  - 'fatal error: ''?(conio\.h|windows\.h)'
  # A part of windows.h that console mode does not supply.
  - '(?:undefined reference to |error: |type name |undeclared identifier ).((?:(?:[GS]et|Read|Write|Peek|Scroll)(?:Current)?Console|CONSOLE_|MessageBox|PlaySound|ShellExecute|GetAsyncKeyState|GetKeyState|GetTickCount|Get(?:Local|System)Time|SYSTEMTIME|INPUT_RECORD|LARGE_INTEGER|CreateThread)\w*+)'
# For a compiler that lacks this header, such as Apple's.
support: [bits/stdc++.h]
looks_like: '#\s*+include\s*+<'
# A static C++ library may not find the threads of a C library newer than the one that it was built for.
no_shortcuts: '\b(?:j?thread|pthread_\w++|async|call_once|promise|condition_variable)\b'
no_exit_code: []
precompiled_header: bits/stdc++.h
precompile: [-c, -x, c++-header]
compile: ['{compiler}', -x, c++, '-std={standard}', -O2, -pipe, -DONLINE_JUDGE, -idirafter, ., -idirafter, '{build}',
          -o, '{program}', '{sources}', -pthread, '{flags}']
console: [c, cpp]
sample: |
  #include <cstdio>
  int main() { std::puts("4"); }
other_judges:
  icpc_build_scripts: true
  cms_grader_extension: cpp
  omegaup_name: cpp17-gcc
