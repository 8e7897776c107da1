# Not a language: a ready binary, or a script that starts with #!.
run: ['{program}']
missing: ['error while loading shared libraries: ([^\s:]++)', 'ModuleNotFoundError: No module named ''(\w++)''$']
crash: ['^terminate called .*', 'Assertion .{1,300} failed.*']
out_of_memory: 'bad_alloc'
