driver: dev.juez.source.java.JavaDriver
literals: {truth: 'true', falsehood: 'false', nothing: 'null', open: '{', close: '}'}
definitions: ['\b(?!(?:main|if|for|while|switch|catch|try|synchronized)\b)(\w++)\s*+\([^(){};]{0,300}+\)(?=[\s\w,.]{0,100}+\{)']
