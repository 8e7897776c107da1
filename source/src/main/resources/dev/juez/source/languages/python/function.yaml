driver: dev.juez.source.function.PythonDriver
literals: {truth: 'True', falsehood: 'False', nothing: None, open: '[', close: ']'}
definitions: ['\bdef[ \t]++(\w++)\s*+\([^()]{0,300}+\)?', '^(\w++)[ \t]*+=[ \t]*+lambda\b[^:\n]{0,300}+']
