# One row a language. docs/reference/languages.md explains each column, and how a user's own file changes them.

c: &c
  extensions: [c]
  headers: [h, inc]
  compiler: [gcc, clang, cc]
  install: {linux: sudo apt install gcc, mac: xcode-select --install, windows: 'https://www.msys2.org'}
  reads: ['{compiler-home}/lib', '{compiler-home}/lib64']
  compiler_reads: ['{compiler-home}/bin', '{compiler-home}/libexec', '{compiler-home}/include',
                   '{compiler-home}/*-linux*', /etc/ld.so.conf, /etc/ld.so.conf.d]
  standard: gnu11
  # There the stack's size is fixed when a program is linked.
  system_flags: {windows: '-Wl,--stack,536870912', mac: '-Wl,-stack_size,0x20000000'}
  # gcc 14 and clang 16 refuse the textbook C of which earlier versions only warned.
  retries:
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
  # A header in quotes is the student's own. One of C++ is her mistake in C.
  missing:
    - 'fatal error: ''?(?!bits/)([^\s:'']+\.h)(?:: No such file|'' file not found).*\n.*include\s*<'
    - 'fatal error: ''?(conio\.h|windows\.h)'
  crash: ['^terminate called .*', '^libc\+\+abi.*', 'Assertion .{1,300} failed.*']
  out_of_memory: 'bad_alloc'
  no_exit_code: '\bvoid\s++main\s*+\('

cpp:
  <<: *c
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
    - 'fatal error: ''?([^\s:'']+)(?:: No such file|'' file not found).*\n.*include\s*<'
    - 'fatal error: ''?(conio\.h|windows\.h)'
  # For a compiler that has none of its own, as on macOS.
  support: [bits/stdc++.h]
  looks_like: '#\s*+include\s*+<'
  # A static C++ library may not find the threads of a C library newer than the one that it was built for.
  no_shortcuts: '\b(?:j?thread|pthread_\w++|async|call_once|promise|condition_variable)\b'
  no_exit_code: []
  precompiled_header: bits/stdc++.h
  precompile: [-c, -x, c++-header]
  compile: ['{compiler}', -x, c++, '-std={standard}', -O2, -pipe, -DONLINE_JUDGE, -idirafter, ., -idirafter, '{build}',
            -o, '{program}', '{sources}', -pthread, '{flags}']
  sample: |
    #include <cstdio>
    int main() { std::puts("4"); }

java:
  extensions: [java]
  compiler: [javac]
  runtime: [java]
  install: {linux: sudo apt install default-jdk, mac: brew install openjdk, windows: 'https://adoptium.net'}
  # Distributions move a JDK's settings and time zones out of its home, and leave links there.
  reads: ['{runtime-home}', '/etc/java*', /etc/crypto-policies, /usr/share/crypto-policies, '/usr/share/javazi*']
  compiler_reads: ['{compiler-home}']
  compile: ['{compiler}', -J-XX:+UseSerialGC, -J-XX:TieredStopAtLevel=1, -J-XX:-UsePerfData, -J-Xss64m,
            -J-XX:ActiveProcessorCount=2, -J-Duser.language=en, -encoding, UTF-8, -proc:none, -nowarn, '{flags}',
            -d, '{build}/classes', '{sources}']
  # The young generation comes on top of the limit, which is thus all there for one large array.
  run: ['{runtime}', -XX:+UseSerialGC, -XX:-UsePerfData, -XX:ActiveProcessorCount=2, '-Xmx{memory+32}m', -Xmn32m,
        -Xms48m, '-Xss{stack}m', -Dfile.encoding=UTF-8, -Duser.language=en, -Duser.country=US, -DONLINE_JUDGE=true,
        -Djava.io.tmpdir=., -cp, '{build}/classes', '@{class-file}']
  start_up_ms: 300
  start_up_cpu_ms: 150
  runtime_mib: 88
  sample: |
    class Sample { public static void main(String[] args) { System.out.println(4); } }
  ignored:
    - '//.*'
    - '/\*(?s:.*?)(?:\*/|\z)'
    - '"""(?s:.*?)(?:"""|\z)'
    - '"(?:[^"\\\n]++|\\.)*+"'
    - '''(?:[^''\\\n]|\\.)'''
  looks_like: '\bvoid\s++main\s*+\(\s*+(?:final\s++)?String'
  entry: '\bvoid\s++main\s*+\('
  uses:
    - '\b(?:new|extends|implements|throws)\s++(?:\p{Ll}\w*+\.)*+(\w++)'
    - '(?<![\w.])(?!javax?\.)(?:\p{Ll}\w*+\.)++(\p{Lu}\w*+)(?=\.\w++\s*+\()'
    - '(?<![\w.])(\p{Lu}\w*+)(?=\s*+(?:\.(?!length)|::|\[\s*+]|<[\w\s,?]{1,80}>)|\s++(?!instanceof)\p{L})'
    - '<(\p{Lu}\w*+)>'
  declares:
    - '\b(?:class|interface|enum|record)\s++(\w++)'
    - '[\w>\]](?<!implements|throws)\s++(\p{Lu}\w*+)\s*+[=;:,)]'
  defines: '\b(?:class|interface|enum|record)\s++(\w++)'
  unresolved: ['symbol:\s++(?:class|variable) (\p{Lu}\w*+)', 'package (?:\w++\.)*+(\w++) does not exist']
  missing: 'package ((?:org|com|edu|net|io|javafx|jakarta|lombok|acm)\b[\w.]*+) does not exist'
  screen: ['HeadlessException', 'java\.awt\.AWTError', 'UnsatisfiedLinkError.*awt', '\bJOptionPane\s*+\.\s*+show']
  crash: '(?<=^Exception in thread "[^"\n]{0,80}" ).*'
  thread_crash: '^Exception in thread "'
  out_of_memory: 'OutOfMemoryError'

python:
  extensions: [py, py3]
  runtime: [python3, python]
  install: {linux: sudo apt install python3, mac: brew install python, windows: 'https://www.python.org'}
  # Windows loses the double quotes in an argument, so this has none.
  locate:
    - -Ic
    - |
      import os, sys
      assert sys.version_info >= (3, 6)
      print(sys.executable, os.path.join(sys.prefix, 'pyvenv.cfg'), os.path.dirname(os.__file__), sep='\n')
      print(*(path for path in sys.path if path.startswith((sys.prefix, sys.base_prefix))), sep='\n')
  reads: ['{runtime-home}/lib']
  support: [python_check.py, python_start.py, python_cache.py]
  compile: ['{runtime}', -I, -B, -X, utf8, '{build}/python_check.py', '{main}', '{build}/main.code']
  run: ['{runtime}', -B, -X, utf8, '{build}/python_start.py', '{main}', '{memory}']
  environment:
    # Without this, the order of a set of strings changes from run to run.
    PYTHONHASHSEED: 0
    # Newer versions would refuse to read or print a number of more than 4300 digits.
    PYTHONINTMAXSTRDIGITS: 0
    # Importing numpy would start a busy thread for each processor, all on the program's CPU time.
    OPENBLAS_NUM_THREADS: 1
    OMP_NUM_THREADS: 1
  start_up_ms: 100
  start_up_cpu_ms: 30
  runtime_mib: 12
  sample: print(4)
  ignored:
    - '#.*'
    - '"""(?s:.*?)(?:"""|\z)'
    - "'''(?s:.*?)(?:'''|\\z)"
    - '"(?:[^"\\\n]++|\\.)*+"'
    - '''(?:[^''\\\n]++|\\.)*+'''
  looks_like: ['(?<![.\w])print\s*+\(', '\bsys\.stdout\b']
  entry:
    - '^if\s++__name__'
    - '^(?:main|solve)\('
    - '^(?!def\b|class\b|\s)(?!.{0,200}\blambda\b).{0,200}?\b(?:input|print|stdin\.[\w.]++|stdout\.write)\('
    - '^for\b.{0,200}\bstdin\b'
  uses:
    - '(?:^|;)[ \t]*+import[ \t]++([^;\n]++)'
    - '^[ \t]*+from[ \t]++([\w.]++)'
  library: [abc, array, ast, bisect, calendar, cmath, code, collections, copy, csv, dataclasses, datetime, decimal,
            enum, fileinput, fractions, functools, gc, graphlib, hashlib, heapq, io, itertools, json, locale, math,
            numbers, numpy, operator, os, pathlib, pprint, queue, random, re, resource, select, statistics, string,
            struct, subprocess, sys, test, textwrap, threading, time, token, types, typing, ujson, unicodedata,
            __future__, contextlib, doctest, importlib, inspect, runpy, signal, traceback, unittest]
  defines: ['^(?:def|class)[ \t]++(\w++)', '^(\w++)[ \t]*+=[ \t]*+lambda\b']
  missing: ['ModuleNotFoundError: No module named ''(\w++)''$', 'ImportError: (\S+): cannot open shared object']
  screen: 'TclError: (?:no display|couldn.t connect)'
  deep_recursion: '\[juez: deep recursion]\n(?![\s\S]*\[juez: )'
  stated_encoding: '\A(?:[^\n]*+\n)??[ \t]*+#[^\n]{0,200}?coding[:=][ \t]*+([A-Za-z0-9][-\w.]*+)'
  talks: '\b(?:input|print|stdin|stdout|open)\b'
  crash: '^[\w.]*(?:Error|Exception|StopIteration)\b.*'
  thread_crash: '^Exception in thread '
  out_of_memory: '^[\w.]*MemoryError'

javascript:
  extensions: [js, mjs, cjs]
  headers: [json]
  runtime: [node, nodejs]
  install: {linux: sudo apt install nodejs, mac: brew install node, windows: 'https://nodejs.org'}
  locate: [-p, process.execPath]
  reads: ['{runtime-home}/lib', /usr/share/nodejs]
  compile: ['{runtime}', --check, '{main}']
  run: ['{runtime}', '--stack-size={stack-kib}', '--max-old-space-size={memory}', --max-semi-space-size=8,
        --v8-pool-size=1, '{main-path}']
  # Node does not start if OpenSSL's settings exist and cannot be read.
  environment: {OPENSSL_CONF: /dev/null}
  start_up_ms: 150
  start_up_cpu_ms: 60
  runtime_mib: 72
  sample: console.log(4);
  ignored:
    - '//.*'
    - '/\*(?s:.*?)(?:\*/|\z)'
    - '"(?!\.\.?/)(?:[^"\\\n]++|\\.)*+"'
    - '''(?!\.\.?/)(?:[^''\\\n]++|\\.)*+'''
  looks_like: '\bconsole\.log\('
  entry: ['\b(?:readFileSync|stdin)\b', '^console\.log\(']
  uses: '\b(?:require\s*+\(|from|import)\s*+["''](\.\.?/[^"''\s]++)'
  defines: ['^(?:export\s++)?(?:function|class)\s++(\w++)', '^export\s++const\s++(\w++)', '\bexports\.(\w++)\s*+=',
            '^const\s++(\w++)\s*+=[^;\n]{0,80}=>']
  mute_module: ['process.stdout.write = () => true; ', ';delete process.stdout.write;']
  library: [assert, events, fs, os, path, process, readline, stream, util]
  missing: 'Cannot find (?:module|package) ''([@\w][^'':]*+)'''
  crash: ['^\w*Error\b.*', '^FATAL ERROR: .*']
  out_of_memory: ['out of memory', 'allocation failed']

rust:
  extensions: [rs]
  compiler: [rustc]
  install: {linux: 'sudo apt install rustc', mac: brew install rust, windows: 'https://rustup.rs'}
  locate: [--print, sysroot]
  compiler_reads: ['{compiler-home}/lib', /etc/ld.so.conf, /etc/ld.so.conf.d]
  standard: 2021
  compile: ['{compiler}', '--edition={standard}', -Copt-level=2, -Ccodegen-units=1, --cap-lints=allow, --crate-name,
            program, '{flags}', -o, '{program}', '{main}']
  run: ['{program}']
  # A second thread would have a stack of only 2 MiB.
  environment: {RUST_MIN_STACK: 268435456}
  sample: fn main() { println!("4"); }
  ignored:
    - '//.*'
    - '/\*(?s:.*?)(?:\*/|\z)'
    - '''(?:[^''\\\n]|\\.)'''
    - '"(?:[^"\\]++|\\(?s:.))*+"'
  looks_like: '\bfn\s++main\s*+\('
  entry: '\bfn\s++main\s*+\('
  uses: '\bmod\s++(\w++)\s*+;'
  defines: '\bfn\s++(?!main\b)(\w++)'
  library: [std]
  missing: ['can.t find crate for `(\w++)`', 'unresolved import `(?!(?:io|fs|fmt|cmp|collections)`)(\w++)`']
  # Since 1.73, a panic's message is on the line after its place.
  crash: ['(?<=:\d{1,7}:\d{1,5}:\n).+', '(?<=panicked at )''.*', '^memory allocation of .*', 'has overflowed its stack']
  thread_crash: '^thread .{1,100} panicked at '
  out_of_memory: '^memory allocation of'

executable:
  run: ['{program}']
  missing: ['error while loading shared libraries: ([^\s:]++)', 'ModuleNotFoundError: No module named ''(\w++)''$']
  crash: ['^terminate called .*', 'Assertion .{1,300} failed.*']
  out_of_memory: 'bad_alloc'
