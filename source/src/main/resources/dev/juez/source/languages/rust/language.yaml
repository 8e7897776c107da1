position: 6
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
console: [rust]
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
other_judges:
  icpc_drivers: [main.rs]
  cms_grader_extension: rs
  omegaup_name: rs
