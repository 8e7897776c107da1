adapter: dev.juez.source.go.GoAdapter
extensions: [go]
compiler: [go]
version: version
install: {linux: sudo apt install golang-go, mac: brew install go, windows: 'https://go.dev/dl'}
locate: [env, GOROOT]
# Debian keeps the library's sources out of Go's home, and leaves links there.
compiler_reads: ['{compiler-home}', '{compiler-home}/src', '{compiler-home}/pkg/include']
compile: ['{compiler}', build, -p=2, '-ldflags=-s -w', '{flags}', -o, '{program}', '{sources}']
run: ['{program}']
environment:
  GOCACHE: '{compiler-cache}'
  # The sandbox hides the link by which go would find its home.
  GOROOT: '{compiler-home}'
  GOTOOLCHAIN: local
  GOPROXY: 'off'
  GOENV: 'off'
  GOWORK: 'off'
  GOFLAGS: -buildvcs=false
  CGO_ENABLED: 0
  # Otherwise the garbage collector has a thread for each processor, all on the program's CPU time.
  GOMAXPROCS: 2
  GOGC: 50
runtime_mib: 16
console: [go]
# What this imports is compiled once, and not for each program.
sample: |
  package main
  import ("fmt"; _ "bufio"; _ "container/heap"; _ "container/list"; _ "sort"; _ "strings")
  func main() { fmt.Println(4) }
ignored: ['//.*', '/\*(?s:.*?)(?:\*/|\z)', '`[^`]*+`', '"(?:[^"\\\n]++|\\.)*+"', '''(?:[^''\\\n]|\\.)''']
looks_like: '\bfunc\s++main\s*+\('
entry: '\bfunc\s++main\s*+\('
defines: '\b(?:func|type)\s++(?!main\b)(\w++)'
unresolved: 'undefined: (\w++)'
library: [bufio, bytes, errors, fmt, math, os, sort, strconv, strings, time, unicode, slices, maps, cmp]
missing:
  - 'no required module provides package ([^\s:;]++)'
  - 'package (\S+) is not in (?:GOROOT|std)'
  # What Go 1.21 and 1.22 added.
  - 'undefined: (min|max|clear)$'
  - 'cannot (range over) .*\b(?:type u?int\d*|untyped int constant)\)'
crash: ['^panic: .*', '^fatal error: .*']
out_of_memory: 'out of memory'
project_clutter: ['/[^/]*_test\.go/']
other_judges:
  icpc_drivers: [main.go]
  cms_grader_extension: go
