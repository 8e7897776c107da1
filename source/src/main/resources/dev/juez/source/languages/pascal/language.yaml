adapter: dev.juez.source.pascal.PascalAdapter
extensions: [pas, pp, dpr, lpr]
compiler: [fpc]
version: -iV
install: {linux: sudo apt install fp-compiler, mac: brew install fpc, windows: 'https://www.freepascal.org'}
compiler_reads: [/etc/fpc.cfg, '/etc/fpc-*.cfg', '{compiler-home}/bin', '{compiler-home}/lib/fpc']
# Each IDE has its own default dialect, and does not write it in the source.
standard: [fpc, objfpc, delphi, tp]
compile: ['{compiler}', '-M{standard}', -O2, -Sgic, -l-, -v0e, -dONLINE_JUDGE, '{flags}', '-FU{build}', '-o{program}', '{main}']
run: ['{program}']
console: [pascal]
sample: begin writeln(4) end.
ignored: ['//.*', '\{(?s:.*?)(?:}|\z)', '\(\*(?s:.*?)(?:\*\)|\z)', '''[^''\n]*+''']
looks_like: '(?i:\bbegin\b(?s:.*)\bend\.\s*+\z)'
entry: '(?i:\A(?!\s*+unit\b)(?s:.*?)\bbegin\b)'
uses: '(?i:\buses\s++([^;]++))'
defines: '(?i:\b(?:function|procedure)\s++(\w++))'
library: [crt, dos, math, sysutils, strutils, classes, dateutils]
missing: 'Can''t find unit ((?i:windows|graph|wingraph|winapi\.\w++|forms|interfaces|dialogs|crt|math|sysutils|classes))\b'
crash: ['^Runtime error \d+', '^E[A-Z]\w+: .*']
out_of_memory: ['error 203', 'EOutOfMemory']
project_clutter: ['/backup/[^/]*\.(pas|pp|lpr)/', '/__history/', '/__recovery/']
other_judges:
  cms_grader_extension: pas
  omegaup_name: pas
